import { toHex, type Color } from '../../maths/color';
import { TEXTURE_SIZE } from '../../registry/drawing';

export type Attributes = Record<string, string | number | undefined | false>;

/** A hundredth of a px is a sixteenth of a pixel at the largest size. */
export const rounded = (value: number, steps = 100): number => Math.round(value * steps) / steps;

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML has no way to write most control characters. */
export const escaped = (text: string): string =>
  text.replace(/[&<>"\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (character) => ESCAPES[character] ?? ' ');

/** `children` are markup already. An attribute that is undefined or false is left out. */
export function element(name: string, attributes: Attributes, children = ''): string {
  let opening = `<${name}`;
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined && value !== false)
      opening += ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  return children === '' ? `${opening}/>\n` : `${opening}>\n${children}</${name}>\n`;
}

/** Apart, as not every editor reads `#rrggbbaa`. */
export const paintOf = (
  name: 'fill' | 'stroke' | 'stop-color',
  [red, green, blue, alpha]: Color,
): Attributes => ({
  [name]: toHex([red, green, blue, 1]),
  [`${name.replace('-color', '')}-opacity`]: alpha < 1 && String(rounded(alpha, 1000)),
});

/** The texture's square, grown on each side. */
export const square = (margin = 0): Attributes => ({
  x: -margin,
  y: -margin,
  width: TEXTURE_SIZE + 2 * margin,
  height: TEXTURE_SIZE + 2 * margin,
});

export const imageOf = (src: string, attributes: Attributes = {}): string =>
  element('image', { ...square(), ...attributes, 'xlink:href': src });

/** What the drawing refers to by id. */
export class Definitions {
  private readonly ids = new Map<string, string>();
  markup = '';

  /** Gives its id. An equal one is defined once. */
  add(name: string, attributes: Attributes, children = ''): string {
    const key = element(name, attributes, children);
    if (!this.ids.has(key)) {
      this.ids.set(key, `${name}-${this.ids.size + 1}`);
      this.markup += element(name, { id: this.ids.get(key), ...attributes }, children);
    }
    return this.ids.get(key)!;
  }

  url(name: string, attributes: Attributes, children = ''): string {
    return `url(#${this.add(name, attributes, children)})`;
  }

  /** `steps` are filter primitives, which work on sRGB values as the painter does. */
  filter(steps: string, margin = 0): string {
    return this.url(
      'filter',
      { filterUnits: 'userSpaceOnUse', ...square(margin), 'color-interpolation-filters': 'sRGB' },
      steps,
    );
  }

  clipped(content: string): string {
    return element('g', { 'clip-path': this.url('clipPath', {}, element('rect', square())) }, content);
  }
}
