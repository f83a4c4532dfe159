import type { BoardDocument } from '../board/document';
import type { Finding } from '../finding';
import type { RulesetInfo } from '../registry/ruleset';
import { refuseHeader } from './header';
import type { JsonObject } from './pointer';
import { inTextOrder } from './problem';
import type { LevelReading } from './read';
import { asWritten, salvage } from './salvage';
import { BOARD_REMEDIES, setUpCouldStemFrom } from './salvage-board';
import { openSource, type Source } from './source';
import { problemsIn } from './validate';
import { createBoardValidator, underMisspeltKeys } from './validate-board';

export interface BoardReading extends Omit<LevelReading, 'level' | 'salvaged'> {
  /** Set when the text is a board that passes its ruleset's schema. It has yet to be set up. */
  board?: BoardDocument;
  /**
   * Set in place of `board` when enough of a faulty text can be read: the board with its slips mended and its bad
   * values left out. Pass it to `setUpGame`, and those findings to `place`. Never prove or save it.
   */
  salvaged?: BoardDocument;
}

export type BoardReader = (text: string | Source) => BoardReading;

/** A grid that was not read whole lacks cells, so nothing else that its set-up found can be trusted. */
function withoutEchoes(findings: readonly Finding[]): readonly Finding[] {
  const unread = findings.filter(({ code }) => code === 'limit/board-size' || code === 'board/bad-row');
  return unread.length > 0 ? unread : findings;
}

/** A reader reports every problem in a text at once, and never throws. */
export function createBoardReader(rulesets: readonly RulesetInfo[]): BoardReader {
  const validate = createBoardValidator(rulesets);
  return (text) => {
    const source = typeof text === 'string' ? openSource(text) : text;
    const { value, pointerAt, rangeOf } = source;
    const place: BoardReading['place'] = (findings) => source.place(withoutEchoes(findings));
    const reading = { problems: source.problems, place, pointerAt, rangeOf };
    if (!source.isWhole) return reading;
    const refusal = refuseHeader(value, 'board');
    if (refusal) return { ...reading, problems: inTextOrder([...source.problems, ...place([refusal])]) };

    const faults = validate(value);
    const problems = problemsIn(source, [
      ...faults,
      ...underMisspeltKeys(value as JsonObject, faults, validate),
    ]);
    if (problems.length === 0) return { ...reading, board: value as BoardDocument };

    const saved = salvage(value, faults, validate, BOARD_REMEDIES);
    if (!saved) return { ...reading, problems };
    const doubts = [...source.doubts, ...saved.doubts];
    const isSound = (finding: Finding): boolean =>
      !doubts.some((doubt) => setUpCouldStemFrom(finding, doubt));
    return {
      ...reading,
      problems,
      salvaged: saved.value as BoardDocument,
      place: (findings) => place(findings.filter(isSound).map((finding) => asWritten(finding, saved))),
    };
  };
}
