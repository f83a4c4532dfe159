import { useEffect, useState, type ComponentProps, type ReactNode, type RefObject } from 'react';
import { Input, Text, TextField } from 'react-aria-components';
import type { ControlProps } from './control';
import './inputs.css';

export interface DraftInputProps extends ControlProps {
  value: string;
  className: string;
  prefix?: string;
  unit?: string;
  inputRef: RefObject<HTMLInputElement | null>;
  input: Pick<ComponentProps<'input'>, 'placeholder' | 'inputMode' | 'onFocus'>;
  /** Why a text cannot be taken, if it cannot. */
  refusal(typed: string): string | undefined;
  onCommit(typed: string): void;
  /** Takes the up and down arrows, with the text in sight. */
  onStep?(typed: string, steps: number): void;
}

/** Holds what is typed until Enter or leaving, and gives it up on Escape. */
export function DraftInput(props: DraftInputProps): ReactNode {
  const { value, prefix, unit, inputRef, onStep } = props;
  const [draft, setDraft] = useState<{ over: string; typed: string; refusal?: string }>();
  // A change from elsewhere, such as a drag, ends the typing.
  if (draft && draft.over !== value) setDraft(undefined);

  // A press elsewhere may replace the form before the field has lost the focus.
  const isTyping = draft !== undefined;
  useEffect(() => {
    const leave = ({ target }: PointerEvent): void =>
      void (target === inputRef.current || inputRef.current?.blur());
    if (isTyping) addEventListener('pointerdown', leave, true);
    return () => removeEventListener('pointerdown', leave, true);
  }, [isTyping, inputRef]);

  function commit(): void {
    const typed = draft?.typed.trim() ?? value;
    const refusal = typed === value ? undefined : props.refusal(typed);
    setDraft(refusal ? { ...draft!, refusal } : undefined);
    if (!refusal && typed !== value) props.onCommit(typed);
  }

  return (
    <TextField
      className={props.className}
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
          {...props.input}
          ref={inputRef}
          id={props.id}
          autoComplete="off"
          spellCheck={false}
          data-mirrors-document={draft ? undefined : true}
          onKeyDown={(event) => {
            if (event.key === 'Enter') commit();
            if (event.key === 'Escape' && draft) {
              // Or a dialog around it would close too.
              event.stopPropagation();
              setDraft(undefined);
            }
            if (!onStep || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
            event.preventDefault();
            setDraft(undefined);
            onStep(draft?.typed ?? value, (event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1));
          }}
        />
        {unit && <span aria-hidden>{unit}</span>}
      </label>
      {draft?.refusal && (
        <Text slot="errorMessage" className="ui-input-error" role="alert">
          {draft.refusal}
        </Text>
      )}
    </TextField>
  );
}
