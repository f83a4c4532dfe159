import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Checkbox } from 'react-aria-components';
import './pack.css';

export interface TickProps {
  label: string;
  help: string;
  isSelected: boolean;
  onChange(isSelected: boolean): void;
}

/** A checkbox, with its meaning under its name. */
export function Tick({ label, help, ...state }: TickProps): ReactNode {
  const helpId = useId();
  return (
    <Checkbox {...state} className="pack-tick" aria-label={label} aria-describedby={helpId}>
      <span className="pack-tick-box">
        <Check size={12} strokeWidth={3} aria-hidden />
      </span>
      <span>{label}</span>
      <small id={helpId}>{help}</small>
    </Checkbox>
  );
}
