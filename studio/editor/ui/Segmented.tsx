import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import './segmented.css';

export interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string; icon?: LucideIcon }[];
  onChange(value: Value): void;
}

/** A choice of one among a few, all in sight. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>): ReactNode {
  return (
    <ToggleButtonGroup
      className="ui-segmented"
      aria-label={props.label}
      disallowEmptySelection
      selectedKeys={[props.value]}
      onSelectionChange={([chosen]) => props.onChange(chosen as Value)}
    >
      {props.options.map(({ value, label, icon: Icon }) => (
        <ToggleButton key={value} id={value}>
          {Icon && <Icon size={14} aria-hidden />}
          {label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
