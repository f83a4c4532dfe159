import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight, Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { strings as shell } from '../../strings';
import { Button, IconButton } from '../../ui';
import { controlFor, itemOf, itemsIn, seedFor } from '../fields';
import { strings } from '../strings';
import { useSetter, type FieldProps } from '../use-setter';
import { Member } from './Member';

/** A recorded game or a run has hundreds of items. */
const PAGE = 8;

export function ListControl({ field, label, describedBy }: FieldProps): ReactNode {
  const { set } = useSetter(field);
  const { minItems = 0, maxItems = Infinity, items: schema = {} } = field.schema;
  const items = itemsIn(field);
  const [wanted, setPage] = useState(0);
  const page = Math.max(0, Math.min(wanted, Math.ceil(items.length / PAGE) - 1));
  const [first, end] = [page * PAGE, Math.min(items.length, (page + 1) * PAGE)];

  function swap(from: number, to: number): void {
    set(items.with(from, items[to]).with(to, items[from]));
    setPage(Math.floor(to / PAGE));
  }
  function add(): void {
    // A copy of the last is valid where the plainest value, such as an empty name, may not be.
    set([...items, items.at(-1) ?? seedFor(schema)]);
    setPage(Math.floor(items.length / PAGE));
  }

  return (
    <div className="collection" role="group" aria-label={label} aria-describedby={describedBy}>
      {items.slice(first, end).map((_, offset) => {
        const at = first + offset;
        const item = itemOf(field, at);
        return (
          <Member key={at} field={item} name={controlFor(schema) === 'group' ? item.title : String(at + 1)}>
            <IconButton
              icon={ArrowUp}
              label={strings.moveUp(item.title)}
              isDisabled={at === 0}
              onPress={() => swap(at, at - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={strings.moveDown(item.title)}
              isDisabled={at === items.length - 1}
              onPress={() => swap(at, at + 1)}
            />
            <IconButton
              icon={Minus}
              label={shell.inspector.remove(item.title)}
              isDisabled={items.length <= minItems}
              onPress={() => set(items.toSpliced(at, 1))}
            />
          </Member>
        );
      })}
      <div className="collection-foot">
        <Button
          icon={Plus}
          aria-label={strings.addTo(label)}
          isDisabled={items.length >= maxItems}
          onPress={add}
        >
          {strings.add}
        </Button>
        {items.length > PAGE && (
          <>
            <span className="inspector-quiet">{strings.page(first + 1, end, items.length)}</span>
            <IconButton
              icon={ChevronLeft}
              label={strings.earlier}
              isDisabled={page === 0}
              onPress={() => setPage(page - 1)}
            />
            <IconButton
              icon={ChevronRight}
              label={strings.later}
              isDisabled={end === items.length}
              onPress={() => setPage(page + 1)}
            />
          </>
        )}
      </div>
    </div>
  );
}
