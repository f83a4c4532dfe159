// Makes a valid board of a faulty one, so that what its set-up finds can be reported beside the schema's problems.
import type { Finding } from '../finding';
import { isWithin, parentOf } from './pointer';
import type { Remedies } from './salvage';

export const BOARD_REMEDIES: Remedies = {
  standIns: [
    [/^\/kind$/, 'board'],
    [/^\/version$/, 1],
    [/^\/id$/, 'untitled'],
    // The moves before a faulty one can still be played.
    [/^\/moves\/\d+$/, ''],
  ],
  // A stray key may have been meant as any that is missing beside it.
  alsoInDoubt: ({ blamed, finding }) => (finding.code === 'schema/unknown-key' ? [parentOf(blamed)] : []),
};

const SHAPES_THE_START = /^\/(seed|grid|settings|position)\b/;
/** These are true of what is written, whatever else is missing. */
const ABOUT_ONE_PLACE = /^(board\/(bad-row|bad-cell|cut-off|no-cells|overlap|unknown-cell)|limit\/.*)$/;

/** Whether one of the set-up's findings might be untrue of the text, given that `doubt` was left out or made up. */
export function setUpCouldStemFrom({ code, pointer }: Finding, doubt: string): boolean {
  if (isWithin(pointer, '/moves'))
    return SHAPES_THE_START.test(doubt) || doubt === '/notation' || isWithin(pointer, doubt);
  if (!SHAPES_THE_START.test(doubt)) return false;
  if (isWithin(doubt, '/grid')) return true;
  if (!ABOUT_ONE_PLACE.test(code)) return true;
  // One item of a list is blamed only if it was written. Anything larger may be a default.
  return isWithin(pointer, '/position') && !/\/\d+\b/.test(pointer);
}
