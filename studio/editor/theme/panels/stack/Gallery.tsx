import { Plus, Search } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import {
  Autocomplete,
  Dialog,
  DialogTrigger,
  Input,
  ListBox,
  ListBoxItem,
  Popover,
  SearchField,
  useFilter,
} from 'react-aria-components';
import type { LayerInfo } from '../../../../engine/registry/layer';
import { IconButton, Segmented } from '../../../ui';
import type { Scope } from '../../edits';
import { editingNow, scopeIn } from '../editing';
import { strings } from '../strings';
import { RecipePicture } from '../thumbnails/pictures';
import { addFromGallery, showcaseOf } from './new-layer';

const Example = memo(function Example({ info }: { info: LayerInfo }): ReactNode {
  return <RecipePicture recipe={showcaseOf(info)} size={176} />;
});

function Choices({ onChosen }: { onChosen(): void }): ReactNode {
  const editing = editingNow();
  const { types, variant } = editing;
  const [query, setQuery] = useState('');
  const [scope, setScope] = useState<Scope>(scopeIn(editing));
  const [pointed, setPointed] = useState<LayerInfo>();
  const { contains } = useFilter({ sensitivity: 'base' });
  const isNamed = ({ title, key }: LayerInfo): boolean => contains(`${title} ${key}`, query.trim());
  const found = [
    ...types.filter(isNamed),
    ...types.filter((info) => !isNamed(info) && contains(info.description, query.trim())),
  ];
  const { gallery } = strings;

  function add(info: LayerInfo): void {
    onChosen();
    void addFromGallery(info, scope);
  }

  return (
    <Autocomplete inputValue={query} onInputChange={setQuery}>
      <header>
        <SearchField className="ui-input" aria-label={gallery.search} autoFocus>
          <Search size={13} aria-hidden />
          <Input placeholder={gallery.search} />
        </SearchField>
        {(variant === 'black' || variant === 'white') && (
          <Segmented<'both' | 'side'>
            label={strings.scope.label}
            value={scope === '' ? 'both' : 'side'}
            onChange={(to) => setScope(to === 'both' ? '' : `/${variant}`)}
            options={[
              { value: 'both', label: strings.scope.both },
              { value: 'side', label: strings.scope.only(variant) },
            ]}
          />
        )}
      </header>
      <ListBox
        className="tile-grid"
        aria-label={gallery.types}
        layout="grid"
        renderEmptyState={() => gallery.none(query)}
      >
        {found.map((info) => (
          <ListBoxItem
            key={info.key}
            id={info.key}
            className="tile"
            textValue={info.title}
            onAction={() => add(info)}
            onHoverStart={() => setPointed(info)}
            onFocus={() => setPointed(info)}
          >
            <Example info={info} />
            <span>{info.title}</span>
          </ListBoxItem>
        ))}
      </ListBox>
      <footer>
        {pointed && found.includes(pointed) ? (
          <>
            <strong>{pointed.title}</strong> · {pointed.description}
          </>
        ) : variant === 'night' ? (
          gallery.atNight
        ) : (
          gallery.hint
        )}
      </footer>
    </Autocomplete>
  );
}

export function Gallery({ isDisabled }: { isDisabled: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <IconButton icon={Plus} label={strings.stack.add} isDisabled={isDisabled} />
      <Popover
        className="ui-popover layer-gallery"
        placement={innerWidth > 900 ? 'end' : 'top end'}
        offset={10}
      >
        <Dialog aria-label={strings.stack.add}>
          <Choices onChosen={() => setOpen(false)} />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
