import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button as AriaButton, Dialog, Popover } from 'react-aria-components';
import { shade, toHex } from '../../../../engine/maths/color';
import { IconButton } from '../../../ui';
import { isColors } from '../editing';
import { strings } from '../strings';
import { StopEditor } from './StopEditor';
import { readColors, Swatch } from './Swatch';
import { useSetter, type FieldProps, type How } from '../../../inspector/use-setter';

/** One colour as a swatch and its text, or several as a gradient with a handle for each stop. */
export function ColorsControl({ field, label, id, describedBy, isInvalid }: FieldProps): ReactNode {
  const { set, endDrag } = useSetter(field);
  const [opened, setOpened] = useState<number>();
  const anchor = useRef<HTMLDivElement>(null);
  const { maxItems = 1, type, default: fallback } = field.schema;
  const stops = [[field.value, fallback].find(isColors) ?? 'transparent'].flat();
  const index = opened === undefined ? undefined : Math.min(opened, stops.length - 1);
  const isQuiet = field.value === undefined;
  const change = (to: string[], how?: How): void =>
    set(to.length === 1 && type !== 'array' ? to[0] : to, how);

  function add(): void {
    change([...stops, toHex(shade(readColors(stops).at(-1)!, -0.3))]);
    setOpened(stops.length);
  }

  return (
    <div className="control-line colors-control" data-invalid={isInvalid || undefined} ref={anchor}>
      {stops.length === 1 ? (
        <AriaButton
          id={id}
          className="ui-input"
          aria-label={`${label}: ${stops[0]}`}
          aria-describedby={describedBy}
          onPress={() => setOpened(0)}
        >
          <Swatch colors={stops} />
          <span data-placeholder={isQuiet || undefined}>{stops[0]}</span>
        </AriaButton>
      ) : (
        <div className="stops" role="group" aria-label={label}>
          <Swatch colors={stops} />
          {stops.map((stop, at) => (
            <AriaButton
              key={at}
              id={at === 0 ? id : undefined}
              aria-label={strings.colors.stop(label, at + 1)}
              aria-describedby={describedBy}
              aria-expanded={at === index}
              onPress={() => setOpened(at)}
            >
              <Swatch colors={stop} />
            </AriaButton>
          ))}
        </div>
      )}
      {isQuiet && field.isDerived && <small>{strings.colors.derived}</small>}
      {field.schema.control === 'colors' && (
        <IconButton
          icon={Plus}
          label={strings.colors.add(label)}
          isDisabled={stops.length >= maxItems}
          onPress={add}
        />
      )}
      {index !== undefined && (
        <Popover
          className="ui-popover"
          triggerRef={anchor}
          placement="bottom end"
          offset={4}
          isOpen
          onOpenChange={() => setOpened(undefined)}
        >
          <Dialog className="stop-editor" aria-label={label}>
            {stops.length > 1 && (
              <div className="stop-tabs">
                {stops.map((stop, at) => (
                  <AriaButton
                    key={at}
                    aria-label={strings.colors.stop(label, at + 1)}
                    aria-pressed={at === index}
                    onPress={() => setOpened(at)}
                  >
                    <Swatch colors={stop} />
                  </AriaButton>
                ))}
              </div>
            )}
            <StopEditor
              {...{ field, stops, index }}
              onChange={change}
              onDragEnd={endDrag}
              onIndexChange={setOpened}
            />
          </Dialog>
        </Popover>
      )}
    </div>
  );
}
