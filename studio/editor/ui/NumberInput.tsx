import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Input, Text, TextField } from 'react-aria-components';
import { strings } from '../strings';
import type { ControlProps } from './control';
import { addExactly, parseNumber } from './number-text';
import './inputs.css';

export interface NumberInputProps extends ControlProps {
  /** Text is shown as it is: a document may hold some where a number belongs. */
  value: number | string | undefined;
  /** What applies while it is empty. */
  fallback?: number;
  unit?: string;
  prefix?: string;
  step?: number;
  /** These stop the arrow keys. A typed number is passed on as it is, never clamped in silence. */
  minimum?: number;
  maximum?: number;
  onChange(value: number | undefined, how: 'typed' | 'stepped'): void;
}

/** Takes a number on Enter or on leaving. The arrow keys step it at once, ten times as far with Shift. */
export function NumberInput(props: NumberInputProps): ReactNode {
  const {
    value,
    fallback,
    unit,
    prefix,
    step = 1,
    minimum = -Infinity,
    maximum = Infinity,
    onChange,
  } = props;
  const [draft, setDraft] = useState<{ over: typeof value; typed: string; isRefused?: boolean }>();
  // A change from elsewhere, such as a drag, ends the typing.
  if (draft && draft.over !== value) setDraft(undefined);
  const shown = draft?.typed ?? String(value ?? '');

  function commit(): void {
    if (!draft) return;
    const number = parseNumber(draft.typed);
    if (number === undefined && draft.typed.trim() !== '') return setDraft({ ...draft, isRefused: true });
    setDraft(undefined);
    if (number !== value) onChange(number, 'typed');
  }

  // A press elsewhere may replace the form before the field has lost the focus.
  const input = useRef<HTMLInputElement>(null);
  const isTyping = draft !== undefined;
  useEffect(() => {
    if (!isTyping) return undefined;
    const leave = ({ target }: PointerEvent): void => {
      if (target !== input.current) input.current?.blur();
    };
    addEventListener('pointerdown', leave, { capture: true });
    return () => removeEventListener('pointerdown', leave, { capture: true });
  }, [isTyping]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter') commit();
    if (event.key === 'Escape') setDraft(undefined);
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const change = step * (event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1);
    setDraft(undefined);
    onChange(
      Math.min(maximum, Math.max(minimum, addExactly(parseNumber(shown) ?? fallback ?? 0, change))),
      'stepped',
    );
  }

  return (
    <TextField
      className="ui-number"
      aria-label={props.label}
      aria-describedby={props.describedBy}
      isInvalid={props.isInvalid || draft?.isRefused}
      validationBehavior="aria"
      value={shown}
      onChange={(typed) => setDraft({ over: value, typed })}
      onBlur={commit}
    >
      <label className="ui-input">
        {prefix && <span aria-hidden>{prefix}</span>}
        <Input
          ref={input}
          id={props.id}
          // A phone's decimal keypad has no minus.
          inputMode={minimum >= 0 ? 'decimal' : 'text'}
          autoComplete="off"
          placeholder={fallback === undefined ? '–' : String(fallback)}
          data-mirrors-document={draft ? undefined : true}
          onKeyDown={onKeyDown}
          onFocus={(event) => event.target.select()}
        />
        {unit && <span aria-hidden>{unit}</span>}
      </label>
      {draft?.isRefused && (
        <Text slot="errorMessage" className="ui-input-error" role="alert">
          {strings.inspector.notANumber(draft.typed)}
        </Text>
      )}
    </TextField>
  );
}
