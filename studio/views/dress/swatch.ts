import type { Scheme } from '../../engine/level/document';
import type { Color } from '../../engine/maths/color';
import type { Pixels } from '../../engine/theme/paint/painter';
import type { ThemeRuntime } from '../../engine/theme/protocol';
import type { Theme } from '../../engine/theme/recipe';

export const SWATCH_SIZE = 512;

export type Roles = Record<'surface' | 'backdrop' | 'platform' | 'accent', readonly Color[]>;

/** All that a level takes from a theme: its lit picture, seamless and square, and four of its roles. */
export interface Swatch {
  pixels: Pixels;
  roles: Roles;
  glows: boolean;
}

export type Swatches = Record<Scheme, Swatch>;

/** A theme by day and by night. */
export type ThemeForms = Record<Scheme, Theme>;

export const sideOf = ({ pixels }: Swatch): number => Math.sqrt(pixels.length / 4);

export async function paintSwatches(
  painter: Pick<ThemeRuntime, 'paint'>,
  themes: ThemeForms,
  size = SWATCH_SIZE,
): Promise<Swatches> {
  async function paint(theme: Theme): Promise<Swatch> {
    const { picture } = await painter.paint({ ...theme, tile: true }, size, ['picture']);
    const { surface, backdrop, platform, accent } = theme.palette;
    const glows = theme.layers.some(({ hidden, glow }) => glow > 0 && !hidden);
    return { pixels: picture, roles: { surface, backdrop, platform, accent }, glows };
  }
  const light = await paint(themes.light);
  return {
    light,
    dark: themes.dark.isNight && themes.dark !== themes.light ? await paint(themes.dark) : light,
  };
}
