import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import { Input, Text, TextField } from 'react-aria-components';
import type { ControlProps } from './control';
import './inputs.css';

export interface CheckedInputProps extends ControlProps {
  value: string;
  placeholder?: string;
  prefix?: string;
  /** Why a text cannot be taken, if it cannot. */
  refusal(typed: string): string | undefined;
  onChange(value: string): void;
}

/** Takes a text on Enter or on leaving, for one that means nothing until it is whole, such as a name. */
export function CheckedInput(props: CheckedInputProps): ReactNode {
  const { value, prefix } = props;
  const [draft, setDraft] = useState<{ over: string; typed: string; refusal?: string }>();
  if (draft && draft.over !== value) setDraft(undefined);
  const input = useBlurOnOutsidePress(draft !== undefined);

  function commit(): void {
    const typed = draft?.typed.trim() ?? value;
    const refusal = typed === value ? undefined : props.refusal(typed);
    setDraft(refusal ? { ...draft!, refusal } : undefined);
    if (!refusal && typed !== value) props.onChange(typed);
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Enter') commit();
    if (key === 'Escape') setDraft(undefined);
  }

  return (
    <TextField
      className="ui-checked"
      aria-label={props.label}
      aria-describedby={props.describedBy}
      isInvalid={props.isInvalid || draft?.refusal !== undefined}
      validationBehavior="aria"
      value={draft?.typed ?? value}
      onChange={(typed) => setDraft({ over: value, typed })}
      onBlur={commit}
    >
      <label className="ui-input">
        {prefix && <span aria-hidden>{prefix}</span>}
        <Input
          ref={input}
          id={props.id}
          autoComplete="off"
          spellCheck={false}
          placeholder={props.placeholder}
          data-mirrors-document={draft ? undefined : true}
          onKeyDown={onKeyDown}
        />
      </label>
      {draft?.refusal && (
        <Text slot="errorMessage" className="ui-input-error" role="alert">
          {draft.refusal}
        </Text>
      )}
    </TextField>
  );
}

/** A press elsewhere may replace the form before the field has lost the focus. */
function useBlurOnOutsidePress(isTyping: boolean): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const leave = (event: PointerEvent): void =>
      void (event.target === input.current || input.current?.blur());
    if (isTyping) addEventListener('pointerdown', leave, true);
    return () => removeEventListener('pointerdown', leave, true);
  }, [isTyping]);
  return input;
}
