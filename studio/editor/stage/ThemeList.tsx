import { Ban } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Dialog, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import type { ThemeDocument } from '../../engine/theme/document';
import { formsOf } from '../../views/dress/forms';
import { thumbnailPainter } from '../store/painters';
import type { Anchor } from '../ui';
import { strings } from './strings';
import { nameOf, type ThemePickerProps } from './ThemePicker';

/** No id has a space in it. */
const NONE = 'no theme';
const THUMBNAIL_PX = 128;

export function Material({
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

interface ThemeListProps extends Pick<Anchor, 'popover'>, Omit<ThemePickerProps, 'isDisabled'> {
  themes: ThemeDocument[];
}

export function ThemeList({ popover, themes, value, onChange, ...source }: ThemeListProps): ReactNode {
  return (
    <Popover {...popover} className="ui-popover theme-picker" placement="bottom end" offset={4}>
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
  );
}
