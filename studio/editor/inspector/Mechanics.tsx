import { Minus, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { isObject } from '../../engine/document/pointer';
import { MissingFields } from '../plugins/Missing';
import { strings } from '../strings';
import { IconButton, Menu, MenuItem } from '../ui';
import { FieldControl } from './FieldControl';
import { FieldList, Help, ProblemNotes } from './FieldList';
import { controlFor, editsToSet, fieldsOf, isSameField, seedFor, type Field } from './fields';
import type { Form, MissingMechanic } from './form';
import { useActions } from './form-context';
import { strings as words } from './strings';

const MechanicCard = memo(
  function MechanicCard({ mechanic, count = 1 }: { mechanic: Field; count?: number }): ReactNode {
    const { onEdit } = useActions();
    const { title, pointer, schema, peers = [mechanic] } = mechanic;
    return (
      <div className="mechanic" role="group" aria-label={title}>
        <header data-explained>
          <h4>{title}</h4>
          <p className="inspector-quiet">
            {peers.length < count ? words.onSome(peers.length, count) : schema.description}
          </p>
          <IconButton
            icon={Minus}
            label={strings.inspector.remove(title)}
            onPress={() => onEdit(peers.map((peer) => ({ op: 'remove', pointer: peer.pointer })))}
          />
        </header>
        {controlFor(schema) === 'group' ? (
          <FieldList fields={fieldsOf(mechanic)} />
        ) : (
          <FieldControl field={mechanic} label={title} />
        )}
        <ProblemNotes pointers={[pointer]} />
        <Help field={mechanic} />
      </div>
    );
  },
  (a, b) => a.count === b.count && isSameField(a.mechanic, b.mechanic),
);

function MissingCard({ mechanic: { key, pointer, value } }: { mechanic: MissingMechanic }): ReactNode {
  const { onEdit } = useActions();
  const written = isObject(value) ? value : value === undefined || value === true ? {} : { value };
  return (
    <div className="mechanic">
      <header>
        <h4>{key}</h4>
        <IconButton
          icon={Minus}
          label={strings.inspector.remove(key)}
          isDisabled={pointer === undefined}
          onPress={() => onEdit([{ op: 'remove', pointer: pointer! }])}
        />
      </header>
      <MissingFields part={key} written={Object.entries(written)} />
    </div>
  );
}

const AddMenu = memo(
  function AddMenu({ addable }: { addable: Field[] }): ReactNode {
    const { onEdit } = useActions();
    const add = (
      <IconButton icon={Plus} label={strings.inspector.addMechanic} isDisabled={addable.length === 0} />
    );
    return (
      <Menu trigger={add} placement="bottom end">
        {addable.map((field) => (
          <MenuItem
            key={field.key}
            label={field.title}
            description={field.schema.description}
            onAction={() => onEdit(editsToSet(field, seedFor(field.schema)))}
          />
        ))}
      </Menu>
    );
  },
  (a, b) =>
    a.addable.length === b.addable.length &&
    a.addable.every((field, index) => isSameField(field, b.addable[index])),
);

export function Mechanics({
  present,
  addable,
  missing,
  count,
}: NonNullable<Form['mechanics']> & Pick<Form, 'count'>): ReactNode {
  return (
    <section className="inspector-section">
      <header>
        <h3>{strings.inspector.mechanics}</h3>
        <AddMenu addable={addable} />
      </header>
      {present.length + missing.length === 0 && (
        <p className="inspector-quiet">{strings.inspector.noMechanics}</p>
      )}
      {present.map((mechanic) => (
        <MechanicCard key={mechanic.key} mechanic={mechanic} count={count} />
      ))}
      {missing.map((mechanic) => (
        <MissingCard key={mechanic.key} mechanic={mechanic} />
      ))}
    </section>
  );
}
