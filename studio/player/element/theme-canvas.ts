export interface ThemeOptions {
  /** The side in px, from 16 to 4096. 1024, if left out. */
  size?: number;
  /** The theme's night form, if it has one. */
  night?: boolean;
}

/** A theme's lit picture, which tiles. `theme` is a built-in's id, or a theme document as parsed JSON. */
export async function themeCanvas(
  theme: string | object,
  options: ThemeOptions = {},
): Promise<HTMLCanvasElement> {
  const { paintTheme } = await import('./paint-theme');
  const { size, maps } = await paintTheme(theme, options, ['picture']);
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  canvas.getContext('2d')!.putImageData(new ImageData(maps.picture, size), 0, 0);
  return canvas;
}
