import type { JsonEdit } from '../../../engine/document/edit';
import { STEP_DEFAULTS, type LevelDocument } from '../../../engine/level/document';
import { layPath, type LaidStep, type Path } from '../../../engine/level/path';
import type { Rect } from '../../../engine/maths/geometry';
import { gapOf, riseOf, type Direction } from './reach';

type Holder = Record<string, unknown>;

/** The side of `from` that `rect` is on. While the two overlap, either is true, and `usual` stands. */
export function sideOf(from: Rect, rect: Rect, usual: Direction): Direction {
  const direction = usual === 1 ? -1 : 1;
  return gapOf({ from, rect, direction }) > 0 ? direction : usual;
}

/** A copy of a level that notes each change as an edit, so that a gesture can lay the path out as it goes. */
export class Draft {
  readonly edits: JsonEdit[] = [];
  readonly level: LevelDocument;

  constructor(level: LevelDocument) {
    this.level = structuredClone(level);
  }

  get path(): Path {
    return layPath(this.level);
  }

  /** Writes nothing if the value is there already, or is the default of a key that is left out. */
  set(pointer: string, value: unknown, byDefault?: unknown): void {
    const [holder, key] = this.locate(pointer);
    if ((holder[key] ?? byDefault) === value) return;
    holder[key] = structuredClone(value);
    this.edits.push({ op: 'set', pointer, value });
  }

  insert(pointer: string, value: unknown): void {
    const [holder, key] = this.locate(pointer);
    (holder as unknown as unknown[]).splice(Number(key), 0, structuredClone(value));
    this.edits.push({ op: 'insert', pointer, value });
  }

  remove(pointer: string): void {
    const [holder, key] = this.locate(pointer);
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
    this.edits.push({ op: 'remove', pointer });
  }

  /** Writes the rise, gap and turn that put the step at `index` on `rect`. */
  place(index: number, rect: Rect, direction: Direction): void {
    const { pointer, from, step, direction: laidDirection } = this.path.steps[index];
    this.set(`${pointer}/rise`, riseOf({ from, rect }), STEP_DEFAULTS.rise);
    this.set(`${pointer}/gap`, gapOf({ from, rect, direction }), STEP_DEFAULTS.gap);
    if (direction === laidDirection) return;
    if (step.turn) this.remove(`${pointer}/turn`);
    else this.set(`${pointer}/turn`, true);
  }

  /** Puts the steps from `index` on back where `were` has them. A catch goes with its pivot, whatever is written. */
  holdInPlace(index: number, were: readonly LaidStep[]): void {
    for (const [offset, was] of were.entries()) {
      if (was.step.catch) continue;
      const now = this.path.steps[index + offset];
      const moved =
        riseOf(now) !== riseOf({ ...was, from: now.from }) ||
        gapOf(now) !== gapOf({ ...was, from: now.from });
      // Each step hangs on the one before, so the first that is right settles all the rest.
      if (!moved && now.direction === was.direction) return;
      this.place(index + offset, was.rect, moved ? sideOf(now.from, was.rect, was.direction) : was.direction);
    }
  }

  private locate(pointer: string): [holder: Holder, key: string] {
    const keys = pointer.split('/').slice(1);
    const holder = keys
      .slice(0, -1)
      .reduce((parent, key) => parent[key] as Holder, this.level as unknown as Holder);
    return [holder, keys[keys.length - 1]];
  }
}
