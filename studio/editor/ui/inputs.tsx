import { Check, ChevronDown } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import {
  Button,
  Input,
  ListBox,
  ListBoxItem,
  Popover,
  Select as AriaSelect,
  SelectValue,
  Switch as AriaSwitch,
  TextArea,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
} from 'react-aria-components';
import type { ControlProps } from './control';
import './inputs.css';
import './overlay.css';

export interface Option {
  id: string;
  label: string;
}

interface ValueProps<Value> extends ControlProps {
  value: Value;
  onChange(value: Value): void;
}

const aria = ({ id, label, describedBy }: ControlProps) =>
  ({ id, 'aria-label': label, 'aria-describedby': describedBy }) as const;

/** People press Enter to finish a name, and would not see the line break. Shift+Enter still makes one. */
function keepToOneLine(event: KeyboardEvent): void {
  const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.nativeEvent.isComposing);
  if (event.key === 'Enter' && isPlain && event.target instanceof HTMLTextAreaElement) event.preventDefault();
}

export function TextInput(props: ValueProps<string> & { placeholder?: string; isLong?: boolean }): ReactNode {
  const { value, onChange, isInvalid, placeholder, isLong } = props;
  const Control = isLong ? TextArea : Input;
  return (
    <TextField
      {...aria(props)}
      {...{ value, onChange, isInvalid }}
      className="ui-input"
      validationBehavior="aria"
    >
      <Control
        placeholder={placeholder}
        autoComplete="off"
        spellCheck={isLong ?? false}
        onKeyDown={keepToOneLine}
        data-mirrors-document
      />
    </TextField>
  );
}

export function Select(
  props: ValueProps<string | undefined> & { options: Option[]; placeholder?: string },
): ReactNode {
  const { value, onChange, isInvalid, placeholder, options } = props;
  return (
    <AriaSelect
      {...aria(props)}
      {...{ isInvalid, placeholder }}
      className="ui-select"
      validationBehavior="aria"
      value={value ?? null}
      onChange={(chosen) => onChange(chosen as string)}
    >
      <Button className="ui-input">
        <SelectValue>
          {({ selectedText, isPlaceholder }) => (isPlaceholder ? placeholder : selectedText)}
        </SelectValue>
        <ChevronDown size={13} aria-hidden />
      </Button>
      <Popover className="ui-popover" offset={4}>
        <ListBox className="ui-menu" items={options}>
          {({ label }) => (
            <ListBoxItem className="ui-menu-item" textValue={label}>
              <Check size={13} aria-hidden className="ui-tick" />
              {label}
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}

/** `mixed` is the word for it, while it stands for several that differ. */
export function Switch(props: ValueProps<boolean> & { mixed?: string }): ReactNode {
  return (
    <AriaSwitch
      {...aria(props)}
      aria-label={props.mixed ? `${props.label} (${props.mixed})` : props.label}
      className="ui-switch"
      isSelected={props.value}
      onChange={props.onChange}
    >
      <span className="ui-switch-track" data-mixed={props.mixed} title={props.mixed} />
    </AriaSwitch>
  );
}

/** A choice of any number among a few. */
export function Chips(props: ValueProps<string[]> & { options: Option[] }): ReactNode {
  return (
    <ToggleButtonGroup
      {...aria(props)}
      className="ui-chips"
      selectionMode="multiple"
      selectedKeys={props.value}
      onSelectionChange={(chosen) => props.onChange([...chosen] as string[])}
    >
      {props.options.map(({ id, label }) => (
        <ToggleButton key={id} id={id}>
          {label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
