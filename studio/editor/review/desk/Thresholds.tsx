import { useId, useState, type ReactNode } from 'react';
import { Input, TextField } from 'react-aria-components';
import type { JsonSchema } from '../../../engine/registry/document-schema';
import { reviewSchema } from '../../../engine/registry/pack-schema';
import { Button, Chips, NumberInput } from '../../ui';
import { editPack, usePack } from '../../workspace/pack';
import { useDesk } from './desk-store';
import { strings as all } from './strings';

const strings = all.thresholds;

/** A default is left unwritten, and so is a `review` with nothing in it. */
function write(key: string, value: number | string[] | undefined): void {
  const others = Object.keys(usePack.getState().document.review ?? {}).filter((each) => each !== key);
  const isSet = value !== undefined && !(Array.isArray(value) && value.length === 0);
  const pointer = isSet || others.length > 0 ? `/review/${key}` : '/review';
  editPack([isSet ? { op: 'set', pointer, value } : { op: 'remove', pointer }]);
}

function Setting({ name, schema, value }: { name: string; schema: JsonSchema; value: unknown }): ReactNode {
  const { title: label = name, description, minimum = 0, maximum = Infinity, unit, items } = schema;
  const [id, helpId] = [useId(), useId()];
  const [isRefused, setRefused] = useState(false);
  const [typed, setTyped] = useState<string>();
  const list = Array.isArray(value) ? value.map(String) : [];

  function setNumber(number: number | undefined): void {
    const isOut = number !== undefined && (number < minimum || number > maximum);
    setRefused(isOut);
    if (!isOut) write(name, number);
  }

  function commitList(): void {
    if (typed !== undefined)
      write(name, [
        ...new Set(
          typed
            .split(',')
            .map((each) => each.trim())
            .filter(Boolean),
        ),
      ]);
    setTyped(undefined);
  }

  return (
    <div className="desk-setting" data-wide={items ? true : undefined}>
      <label htmlFor={id}>{label}</label>
      <p id={helpId}>{description}</p>
      {!items ? (
        <NumberInput
          {...{ id, label, minimum, maximum, unit }}
          describedBy={helpId}
          value={value as number | undefined}
          fallback={schema.default as number}
          isInvalid={isRefused}
          onChange={setNumber}
        />
      ) : items.enum ? (
        <Chips
          label={label}
          describedBy={helpId}
          value={list}
          options={items.enum.map((each, at) => ({ id: String(each), label: items.enumTitles![at] }))}
          onChange={(chosen) => write(name, chosen)}
        />
      ) : (
        <TextField
          className="ui-input"
          id={id}
          aria-label={label}
          aria-describedby={helpId}
          value={typed ?? list.join(', ')}
          onChange={setTyped}
          onBlur={commitList}
        >
          <Input placeholder={strings.licences} onKeyDown={({ key }) => key === 'Enter' && commitList()} />
        </TextField>
      )}
      {isRefused && (
        <span className="ui-input-error" role="alert">
          {strings.range(minimum, maximum)}
        </span>
      )}
    </div>
  );
}

/** The pack's `review`, as a form. */
export function Thresholds(): ReactNode {
  const review = usePack(({ document }) => document.review) as Record<string, unknown> | undefined;
  return (
    <>
      <p className="desk-note">{strings.help}</p>
      {Object.entries(reviewSchema.properties!).map(([name, schema]) => (
        <Setting key={name} name={name} schema={schema} value={review?.[name]} />
      ))}
      <div className="desk-buttons">
        <Button isDisabled={!review} onPress={() => editPack([{ op: 'remove', pointer: '/review' }])}>
          {strings.reset}
        </Button>
        <Button variant="primary" onPress={() => useDesk.setState({ dialog: undefined })}>
          {strings.done}
        </Button>
      </div>
    </>
  );
}
