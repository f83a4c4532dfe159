import { useRef, type ReactNode } from 'react';
import type { ControlProps } from './control';
import { DraftInput } from './DraftInput';

export interface CheckedInputProps extends ControlProps {
  value: string;
  placeholder?: string;
  prefix?: string;
  /** Why a text cannot be taken, if it cannot. */
  refusal(typed: string): string | undefined;
  onChange(value: string): void;
}

/** Takes a text on Enter or on leaving, for one that means nothing until it is whole, such as a name. */
export function CheckedInput({ placeholder, onChange, ...rest }: CheckedInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <DraftInput
      {...rest}
      className="ui-checked"
      inputRef={input}
      input={{ placeholder }}
      onCommit={onChange}
    />
  );
}
