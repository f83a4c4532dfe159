import { ChevronDown, Palette } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { LayerInfo } from '../../engine/registry/layer';
import type { ThemeDocument } from '../../engine/theme/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { localised } from '../strings';
import { Button, PopoverButton } from '../ui';
import { strings } from './strings';
import { onDemand } from './tools/on-demand';
import './theme-picker.css';

export interface ThemePickerProps {
  /** The id that the level names. */
  value: string | undefined;
  library: readonly RecipeDocument[];
  layerTypes: readonly LayerInfo[];
  isDisabled?: boolean;
  onChange(id: string | undefined): void;
}

export const nameOf = ({ id, name }: ThemeDocument): string => localised(name) || id;

const ThemeList = onDemand(async () => (await import('./ThemeList')).ThemeList);
const Material = onDemand(
  async () => (await import('./ThemeList')).Material,
  <span className="theme-swatch" />,
);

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
  const trigger = (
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
  );
  return (
    <PopoverButton trigger={trigger} opens="dialog">
      {({ popover }) => <ThemeList {...{ popover, themes, value, onChange }} {...source} />}
    </PopoverButton>
  );
}
