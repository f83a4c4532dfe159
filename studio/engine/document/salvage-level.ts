// Makes a valid level of a faulty one, so that the builder's problems can be reported beside the schema's.
import type { Finding } from '../finding';
import { isWithin, parentOf } from './pointer';
import type { Remedies } from './salvage';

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

export const LEVEL_REMEDIES: Remedies = {
  standIns: STAND_INS,
  alsoInDoubt({ blamed, finding: { code } }) {
    if (code === 'plugin/missing') return ['/physics'];
    // A stray key may have been meant to size or move what holds it.
    return code === 'schema/unknown-key' ? [`${parentOf(blamed)}/w`] : [];
  },
};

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
