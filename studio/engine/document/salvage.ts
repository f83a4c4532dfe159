// Makes a valid level of a faulty one, so that the builder's problems can be reported beside the schema's.
import type { Finding } from '../finding';
import type { LevelDocument } from '../level/document';
import type { Fault } from './fault';
import { isWithin, parentOf, setOwn, toPath, toPointer, valueAt, type JsonObject } from './pointer';
import type { Validator } from './validate';

export interface Salvage {
  level: LevelDocument;
  /** The pointers of what was left out or made up. */
  doubts: string[];
}

/** Each round mends one depth: dropping a key may leave its object without one that it needs. */
const MOST_ROUNDS = 8;
const MOST_FAULTS = 500;

/** What takes the place of something that a level needs, or that holds a place in a list. */
const STAND_INS: [RegExp, unknown][] = [
  [/^\/kind$/, 'level'],
  [/^\/version$/, 1],
  [/^\/id$/, 'untitled'],
  [/^\/reference$/, { w: 1000, h: 560 }],
  [/^\/start$/, { x: 0 }],
  [/^\/start\/x$/, 0],
  [/^(\/segments\/\d+)?\/steps\/\d+$/, {}],
  [/^\/segments\/\d+$/, { steps: [] }],
  [/^\/extras\/\d+$/, { kind: 'solid', rect: {} }],
];

const keyOf = (pointer: string): string => toPath(pointer).at(-1)!;

/** Takes out what is at `pointer`, or failing that what holds it, and gives the pointer of what went. */
function drop(root: unknown, pointer: string): string {
  const holder = valueAt(root, parentOf(pointer)) as JsonObject | undefined;
  if (pointer === '' || typeof holder !== 'object' || holder === null) return pointer;
  const standIn = STAND_INS.find(([place]) => place.test(pointer));
  if (standIn) setOwn(holder, keyOf(pointer), structuredClone(standIn[1]));
  else if (Array.isArray(holder) || !Object.hasOwn(holder, keyOf(pointer)))
    return drop(root, parentOf(pointer));
  else delete holder[keyOf(pointer)];
  return pointer;
}

function settle(root: unknown, { blamed, meant, mend, finding }: Fault): string[] {
  const holder = valueAt(root, parentOf(blamed)) as JsonObject | undefined;
  if (holder && mend) {
    const key = keyOf(blamed);
    if ('value' in mend) setOwn(holder, key, mend.value);
    else {
      setOwn(holder, mend.key, holder[key]);
      delete holder[key];
    }
    return [];
  }
  const dropped = drop(root, blamed);
  if (finding.code === 'plugin/missing') return [dropped, '/physics'];
  const holderAt = parentOf(blamed);
  if (meant) return [holderAt + toPointer([meant])];
  if (finding.code !== 'schema/unknown-key') return [dropped];
  // A stray key may have been meant to size or move what holds it. The whole level is too much to doubt for that.
  return holderAt === '' ? [] : [dropped, `${holderAt}/w`];
}

export function salvageLevel(
  value: unknown,
  faults: readonly Fault[],
  validate: Validator,
): Salvage | undefined {
  if (faults.length > MOST_FAULTS) return undefined;
  const level = structuredClone(value) as LevelDocument;
  const doubts = new Set<string>();
  for (let round = 0, left = faults; round < MOST_ROUNDS; round++, left = validate(level)) {
    if (left.length === 0) return { level, doubts: [...doubts] };
    for (const fault of left) for (const doubt of settle(level, fault)) doubts.add(doubt);
  }
  return undefined;
}

const BLOCK = /^(?:\/extras\/\d+|(?:\/segments\/\d+)?\/steps\/\d+)/;
const UNUSED_BY_BUILDER =
  /^\/(\$schema|kind|version|id|name|brief|author|license|remixedFrom|tier|theme|witness)\b/;
const DECIDES_REACH = /^(\/(rise|gap|assisted|catch|motion)\b|$)/;
const MOVES_A_STEP = /^(\/(rise|gap|w|turn|pivot|catch)\b|$)/;
const MOVES_THE_PATH = /^\/(reference|start|designedFor|steps|segments)\b/;
const ABOUT_THE_PATH = /^level\/(outside-window|bad-joint|missing-pivot|misplaced-catch|narrow-catch)$/;

const rankOf = (step: string): number =>
  step.match(/\d+/g)!.reduce((rank, index) => rank * 10_000 + Number(index), 0);

/** Whether one of the builder's findings might be untrue of the text, given that `doubt` was left out or made up. */
export function couldStemFrom({ code, pointer }: Finding, doubt: string): boolean {
  if (UNUSED_BY_BUILDER.test(doubt)) return false;
  if (isWithin(doubt, '/physics')) return code === 'level/out-of-reach';
  const block = BLOCK.exec(doubt)?.[0];
  if (!block) {
    if (code === 'level/out-of-reach') return doubt === '/segments';
    return !ABOUT_THE_PATH.test(code) || MOVES_THE_PATH.test(doubt);
  }
  const key = doubt.slice(block.length);
  const isSameBlock = isWithin(pointer, block);
  if (code === 'level/out-of-reach') return isSameBlock && DECIDES_REACH.test(key);
  if (block.startsWith('/extras') || !MOVES_A_STEP.test(key))
    return code === 'level/harmless-blade' || (isSameBlock && !ABOUT_THE_PATH.test(code));
  // A step moves those after it, and never those before.
  const other = BLOCK.exec(pointer)?.[0];
  if (other?.startsWith('/extras')) return code === 'level/harmless-blade';
  return other === undefined || rankOf(other) >= rankOf(block);
}
