import { useId, type ReactNode } from 'react';
import { FieldControl } from '../FieldControl';
import { FieldList } from '../FieldList';
import { controlFor, fieldsOf, type Field } from '../fields';
import './collections.css';

/** An item of a list, or an entry of a map. Its children are its buttons. */
export function Member({
  field,
  name,
  children,
}: {
  field: Field;
  name: string;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  const control = controlFor(field.schema);
  const isNested = ['group', 'list', 'map'].includes(control);
  return (
    <div className="member" data-nested={isNested || undefined}>
      <label htmlFor={id}>{name}</label>
      {control === 'group' ? (
        <div className="collection" role="group" aria-label={field.title}>
          <FieldList fields={fieldsOf(field)} />
        </div>
      ) : (
        <FieldControl id={id} field={field} label={field.title} />
      )}
      <div className="member-buttons">{children}</div>
    </div>
  );
}
