import { Ban, ChevronDown, Palette } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Dialog, DialogTrigger, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import type { LayerInfo } from '../../engine/registry/layer';
import type { ThemeDocument } from '../../engine/theme/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { formsOf } from '../../views/dress/forms';
import { thumbnailPainter } from '../store/painters';
import { localised } from '../strings';
import { Button } from '../ui';
import { strings } from './strings';
import './theme-picker.css';

/** No id has a space in it. */
const NONE = 'no theme';
const THUMBNAIL_PX = 128;

export interface ThemePickerProps {
  /** The id that the level names. */
  value: string | undefined;
  library: readonly RecipeDocument[];
  layerTypes: readonly LayerInfo[];
  isDisabled?: boolean;
  onChange(id: string | undefined): void;
}

const nameOf = ({ id, name }: ThemeDocument): string => localised(name) || id;

function Material({
  id,
  library,
  layerTypes,
}: { id: string } & Pick<ThemePickerProps, 'library' | 'layerTypes'>): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const theme = formsOf(id, library, layerTypes)?.light;
    const pen = canvas.current!.getContext('2d')!;
    let isWanted = true;
    const blank = (): void => pen.clearRect(0, 0, THUMBNAIL_PX, THUMBNAIL_PX);
    if (!theme) return blank();
    thumbnailPainter()
      .paint(theme, THUMBNAIL_PX, ['picture'])
      .then(({ picture }) => isWanted && pen.putImageData(new ImageData(picture, THUMBNAIL_PX), 0, 0), blank);
    return () => void (isWanted = false);
  }, [id, library, layerTypes]);
  return (
    <canvas ref={canvas} className="theme-swatch" width={THUMBNAIL_PX} height={THUMBNAIL_PX} aria-hidden />
  );
}

/** Chooses the theme that dresses a level. It stays open, so that one after another can be tried on. */
export function ThemePicker({ value, isDisabled, onChange, ...source }: ThemePickerProps): ReactNode {
  const { library } = source;
  // The first with an id hides the others.
  const themes = useMemo(
    () =>
      library
        .filter((each) => each.kind === 'theme')
        .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index),
    [library],
  );
  const chosen = themes.find(({ id }) => id === value);
  const name = chosen ? nameOf(chosen) : value;
  return (
    <DialogTrigger>
      <Button
        variant="quiet"
        icon={chosen ? undefined : Palette}
        className="theme-trigger"
        aria-label={strings.themeIs(name ?? strings.noTheme)}
        isDisabled={isDisabled}
      >
        {chosen && <Material id={chosen.id} {...source} />}
        <span>{name ?? strings.theme}</span>
        <ChevronDown size={12} aria-hidden />
      </Button>
      <Popover className="ui-popover theme-picker" placement="bottom end" offset={4}>
        <Dialog aria-label={strings.theme}>
          <ListBox
            aria-label={strings.theme}
            layout="grid"
            selectionMode="single"
            disallowEmptySelection
            escapeKeyBehavior="none"
            autoFocus
            selectedKeys={[value ?? NONE]}
            onSelectionChange={(keys) => {
              const [key] = keys as Set<string>;
              if (key !== (value ?? NONE)) onChange(key === NONE ? undefined : key);
            }}
          >
            <ListBoxItem id={NONE} textValue={strings.noTheme}>
              <span className="theme-swatch">
                <Ban size={18} aria-hidden />
              </span>
              <span>{strings.noTheme}</span>
            </ListBoxItem>
            {themes.map((theme) => (
              <ListBoxItem key={theme.id} id={theme.id} textValue={nameOf(theme)}>
                <Material id={theme.id} {...source} />
                <span title={nameOf(theme)}>{nameOf(theme)}</span>
              </ListBoxItem>
            ))}
          </ListBox>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
