// The options that `pbr` and `glb` share.
import type { ThemeSurface } from 'playproof/plugin';

export const size = {
  type: 'integer',
  title: 'Texture size',
  description: "The side of the theme's square textures.",
  minimum: 1,
  maximum: 4096,
  default: 1024,
  unit: 'px',
} as const;

export const night = {
  type: 'boolean',
  title: 'Night',
  description: "Use the theme's night form.",
  default: false,
} as const;

export const nightNotes = (isWanted: boolean, theme: ThemeSurface | undefined): string[] =>
  isWanted && theme && !theme.isNight ? ['The theme has no night form, so it looks as it does by day.'] : [];
