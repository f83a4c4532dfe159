// From written colours and `$names` to numbers.
import { toPointer } from '../document/pointer';
import { colorAt, shade, type Color } from '../maths/color';
import type { WrittenColors } from './document';
import type { Flaw } from './flaw';
import { parseColor } from './parse-color';
import { ROLES, type Role, type ThemePalette } from './recipe';

/** A value, and where the document writes it. An inherited one has no pointer. */
export interface Written<Value> {
  value: Value;
  pointer?: string;
}

/** What a name or a colour that cannot be read is painted with, so that the rest can still be judged. */
const STAND_IN: Color = [255, 0, 255, 1];
/** Names may be lists of names, which would otherwise multiply without end. */
const MOST_STOPS = 64;

type Lookup = (name: Role) => readonly Color[];

const middle = (stops: readonly Color[]): Color => colorAt(stops, 0.5);
const isLight = ([red, green, blue]: Color): boolean => 0.3 * red + 0.59 * green + 0.11 * blue > 150;

const DERIVED: Record<Role, (role: Lookup) => readonly Color[]> = {
  surface: () => [
    [150, 146, 140, 1],
    [112, 108, 104, 1],
  ],
  gutter: (role) => [shade(role('surface')[0], -0.35), shade(colorAt(role('surface'), 1), -0.55)],
  frame: (role) => [shade(colorAt(role('surface'), 1), -0.4)],
  trim: (role) => [middle(role('surface'))].map((color) => shade(color, isLight(color) ? -0.45 : 0.45)),
  move: () => [[74, 148, 99, 1]],
  push: () => [[224, 92, 75, 1]],
  backdrop: (role) => role('surface'),
  platform: (role) => role('surface'),
  accent: (role) => role('trim'),
};

export class PaletteReader {
  private readonly known = new Map<string, readonly Color[]>();
  private readonly open: string[] = [];

  constructor(
    private readonly written: ReadonlyMap<string, Written<WrittenColors>>,
    private readonly flaws: Flaw[],
    private readonly roles: readonly Role[] = ROLES,
  ) {}

  private get names(): string[] {
    return [...new Set([...this.written.keys(), ...this.roles])];
  }

  all(): ThemePalette {
    return Object.fromEntries(this.names.map((name) => [name, this.named(name, undefined)])) as ThemePalette;
  }

  read({ value, pointer }: Written<WrittenColors>): readonly Color[] {
    if (typeof value === 'string') return this.one(value, pointer);
    const stops = value.flatMap((item, index) => this.one(item, pointer && pointer + toPointer([index])));
    return stops.slice(0, MOST_STOPS);
  }

  private one(text: string, pointer: string | undefined): readonly Color[] {
    if (text.startsWith('$')) return this.named(text.slice(1), pointer);
    const color = parseColor(text);
    if (!color) this.flaws.push({ type: 'bad-color', pointer, written: text, known: this.names });
    return [color ?? STAND_IN];
  }

  private named(name: string, pointer: string | undefined): readonly Color[] {
    if (this.known.has(name)) return this.known.get(name)!;
    const written = this.written.get(name);
    const role = this.roles.find((each) => each === name);
    if (!written && !role) {
      this.flaws.push({ type: 'unknown-name', pointer, written: name, known: this.names });
      return [STAND_IN];
    }
    if (this.open.includes(name) || this.open.length > MOST_STOPS) {
      const chain = [...this.open.slice(Math.max(0, this.open.indexOf(name))), name];
      this.flaws.push({ type: 'palette-cycle', pointer: pointer ?? written?.pointer, chain });
      return [STAND_IN];
    }
    this.open.push(name);
    const stops = written ? this.read(written) : DERIVED[role!]((other) => this.named(other, pointer));
    this.open.pop();
    this.known.set(name, stops);
    return stops;
  }
}
