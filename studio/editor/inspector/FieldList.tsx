import { CircleAlert, Moon, RotateCcw, TriangleAlert } from 'lucide-react';
import { memo, useContext, useId, type ReactNode } from 'react';
import { hasError } from '../../engine/finding';
import { strings } from '../strings';
import { IconButton } from '../ui';
import { FieldControl } from './FieldControl';
import { controlFor, editsToReset, fieldsOf, isPair, isSameField, isSet, type Field } from './fields';
import { ControlContext, useActions, useProblems } from './form-context';
import { strings as words } from './strings';

const MOST_NOTES = 5;

export function ProblemNotes({ pointers }: { pointers: string[] }): ReactNode {
  return useProblems(pointers)
    .slice(0, MOST_NOTES)
    .map(({ severity, cause, fix }, index) => (
      <p key={index} className="problem-note" data-severity={severity}>
        {severity === 'error' ? (
          <CircleAlert size={13} aria-hidden />
        ) : (
          <TriangleAlert size={13} aria-hidden />
        )}
        <span>
          {cause} <span>{fix}</span>
        </span>
      </p>
    ));
}

function limitsOf({ schema }: Field): string {
  const { minimum, maximum, unit = '', default: fallback, enum: choices } = schema;
  const { inspector } = strings;
  const amount = (number: unknown): string => `${number} ${unit}`.trim();
  const range =
    minimum !== undefined && maximum !== undefined
      ? inspector.range(minimum, amount(maximum))
      : (minimum !== undefined && inspector.atLeast(amount(minimum))) ||
        (maximum !== undefined && inspector.atMost(amount(maximum)));
  const hasDefault = typeof fallback === 'number' || (choices && fallback !== undefined);
  return [range, hasDefault && inspector.byDefault(amount(fallback))].filter(Boolean).join(' · ');
}

/** Floats at the foot of the inspector while its field is pointed at or in use. */
export function Help({ id, field }: { id?: string; field: Field }): ReactNode {
  const { enum: choices = [], enumDescriptions } = field.schema.items ?? {};
  return (
    <div id={id} className="field-help">
      <strong>{field.title}</strong> · {field.schema.description ?? field.parent?.schema.description}
      <small>{limitsOf(field)}</small>
      {controlFor(field.schema) === 'number' && <small>{words.scrubHint}</small>}
      {enumDescriptions?.map((meaning, index) => (
        <small key={index}>{`${choices[index]}: ${meaning}`}</small>
      ))}
    </div>
  );
}

export function Reset({ field }: { field: Field }): ReactNode {
  const { onEdit } = useActions();
  if (!isSet(field) || field.isRequired) return null;
  return (
    <IconButton
      icon={RotateCcw}
      className="field-reset"
      label={strings.inspector.reset(field.title)}
      onPress={() => onEdit(editsToReset(field))}
    />
  );
}

const Labelled = memo(
  function Labelled({ field, isInvalid }: { field: Field; isInvalid: boolean }): ReactNode {
    const [id, helpId] = [useId(), useId()];
    const Control = useContext(ControlContext) ?? FieldControl;
    const control = Control === FieldControl ? controlFor(field.schema) : 'line';
    const overrides = field.value === undefined ? undefined : field.overrides;
    return (
      <div className="field" data-control={control} data-overrides={overrides}>
        <label htmlFor={id} data-explained>
          {field.title}
          {overrides === 'day' && <Moon size={11} aria-hidden />}
        </label>
        <Control {...{ field, id, isInvalid }} label={field.title} describedBy={helpId} />
        {control !== 'flag' && <Reset field={field} />}
        <Help id={helpId} field={field} />
      </div>
    );
  },
  (a, b) => a.isInvalid === b.isInvalid && isSameField(a.field, b.field),
);

function Leaf({ field }: { field: Field }): ReactNode {
  return <Labelled field={field} isInvalid={hasError(useProblems([field.pointer]))} />;
}

function Group({ field }: { field: Field }): ReactNode {
  return (
    <div className="field-group" role="group" aria-label={field.title} data-pair={isPair(field) || undefined}>
      <h4 data-explained>{field.title}</h4>
      <Reset field={field} />
      <FieldList fields={fieldsOf(field)} />
      <Help field={field} />
    </div>
  );
}

function rowTypeOf({ schema }: Field): 'compact' | 'flags' | 'wide' {
  const control = controlFor(schema);
  if (control === 'flag') return 'flags';
  const isShortText = control === 'text' && !Array.isArray(schema.type);
  return control === 'number' || control === 'choice' || isShortText ? 'compact' : 'wide';
}

/** Small fields share a row, and their problems go under it, so that no field moves aside for one. */
export function FieldList({ fields }: { fields: Field[] }): ReactNode {
  const isLined = useContext(ControlContext) !== undefined;
  const typeOf = (field: Field): string => (isLined ? 'wide' : rowTypeOf(field));
  const rows: Field[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (row && typeOf(field) !== 'wide' && typeOf(row[0]) === typeOf(field)) row.push(field);
    else rows.push([field]);
  }
  return rows.map((row) => (
    <div key={row[0].pointer} className="field-row" data-type={typeOf(row[0])} data-count={row.length}>
      {row.map((field) =>
        controlFor(field.schema) === 'group' ? (
          <Group key={field.key} field={field} />
        ) : (
          <Leaf key={field.key} field={field} />
        ),
      )}
      <ProblemNotes pointers={row.map(({ pointer }) => pointer)} />
    </div>
  ));
}
