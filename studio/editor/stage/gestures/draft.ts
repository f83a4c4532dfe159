import type { JsonEdit } from '../../../engine/document/edit';
import { STEP_DEFAULTS, type LevelDocument } from '../../../engine/level/document';
import { toFrame, toWorld } from '../../../engine/level/frame';
import { layPath, type LaidStep, type Path } from '../../../engine/level/path';
import type { Rect } from '../../../engine/maths/geometry';
import { gapOf, riseOf, tidy, type Direction } from './reach';

type Holder = Record<string, unknown>;

/** The side of `from` that `rect` is on. While the two overlap, either is true, and `usual` stands. */
export function sideOf(from: Rect, rect: Rect, usual: Direction): Direction {
  const direction = usual === 1 ? -1 : 1;
  return gapOf({ from, rect, direction }) > 0 ? direction : usual;
}

/** Where a step is to be, in its own frame, and which way the path is to lead onto it. */
export type Place = Pick<LaidStep, 'rect' | 'direction'>;

/** A copy of a level that notes each change as an edit, so that a gesture can lay the path out as it goes. */
export class Draft {
  readonly edits: JsonEdit[] = [];
  readonly level: LevelDocument;
  private laid: Path | undefined;

  constructor(level: LevelDocument) {
    // Faster than `structuredClone`, and a drag makes one at every frame.
    this.level = JSON.parse(JSON.stringify(level)) as LevelDocument;
  }

  get path(): Path {
    return (this.laid ??= layPath(this.level));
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

  apply(edits: readonly JsonEdit[]): void {
    for (const edit of edits) {
      if (edit.op === 'remove') this.remove(edit.pointer);
      else this[edit.op](edit.pointer, edit.value);
    }
  }

  /** Writes the rise, gap and turn that put the step at `index` on `rect`. */
  place(index: number, rect: Rect, direction: Direction): void {
    this.rewrite(this.path.steps[index], { rect, direction });
  }

  /** Puts each step on its place, in one walk along the path. One that has none hangs on the step before it. */
  layOn(places: readonly (Place | undefined)[]): void {
    const { reference } = this.level;
    const { start, steps } = this.path;
    let last = { rect: start.rect, quarter: start.quarter, direction: 1 as Direction };
    for (const [index, laid] of steps.entries()) {
      const { step, quarter } = laid;
      const from =
        quarter === last.quarter
          ? last.rect
          : toFrame(toWorld(last.rect, reference, last.quarter), reference, quarter);
      const ahead = laid.opensSegment ? 1 : last.direction;
      const direction = step.catch ? laid.direction : step.turn ? (-ahead as Direction) : ahead;
      const x = direction === 1 ? from.x + from.w + gapOf(laid) : from.x - gapOf(laid) - laid.rect.w;
      last = { rect: { ...laid.rect, x, y: from.y - riseOf(laid) }, quarter, direction };
      const place = places[index];
      if (!place || step.catch) continue;
      const isThere = tidy(place.rect.x - x) === 0 && tidy(place.rect.y - last.rect.y) === 0;
      if (isThere && direction === place.direction) continue;
      last = { rect: place.rect, quarter, direction: sideOf(from, place.rect, place.direction) };
      this.rewrite({ ...laid, from, direction }, last);
    }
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

  private rewrite(
    { pointer, from, step, direction: laidDirection }: LaidStep,
    { rect, direction }: Place,
  ): void {
    this.set(`${pointer}/rise`, riseOf({ from, rect }), STEP_DEFAULTS.rise);
    this.set(`${pointer}/gap`, gapOf({ from, rect, direction }), STEP_DEFAULTS.gap);
    if (direction === laidDirection) return;
    if (step.turn) this.remove(`${pointer}/turn`);
    else this.set(`${pointer}/turn`, true);
  }

  private locate(pointer: string): [holder: Holder, key: string] {
    this.laid = undefined;
    const keys = pointer.split('/').slice(1);
    const holder = keys
      .slice(0, -1)
      .reduce((parent, key) => parent[key] as Holder, this.level as unknown as Holder);
    return [holder, keys[keys.length - 1]];
  }
}
