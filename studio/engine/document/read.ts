import type { Finding } from '../finding';
import type { LevelDocument } from '../level/document';
import { levelSchema } from '../registry/level-schema';
import type { MechanicInfo } from '../registry/registry';
import { refuseHeader } from './header';
import { inTextOrder, type Problem, type TextRange } from './problem';
import { salvage } from './salvage';
import { couldStemFrom, LEVEL_REMEDIES } from './salvage-level';
import { openSource, type Source } from './source';
import { createValidator, problemsIn, witnessFaults } from './validate';

export interface LevelReading {
  /** Set when the text is a valid level. It has yet to meet the builder. */
  level?: LevelDocument;
  /**
   * Set in place of `level` when enough of a faulty text can be read: the level with its slips mended and its
   * bad values left out. Pass it to the builder, and the builder's findings to `place`. Never prove or save it.
   */
  salvaged?: LevelDocument;
  problems: Problem[];
  /** Gives findings their place in the text. Of a salvaged level's, it keeps those that are true of the text. */
  place(findings: readonly Finding[]): Problem[];
  /** The innermost value or key at an offset. */
  pointerAt(offset: number): string;
  rangeOf(pointer: string): TextRange | undefined;
}

export type LevelReader = (text: string | Source) => LevelReading;

/** A reader reports every problem in a text at once, and never throws. */
export function createLevelReader(mechanics: readonly MechanicInfo[]): LevelReader {
  const validate = createValidator(levelSchema(mechanics), mechanics);
  return (text) => {
    const source = typeof text === 'string' ? openSource(text) : text;
    const { value, place, pointerAt, rangeOf } = source;
    const reading = { problems: source.problems, place, pointerAt, rangeOf };
    if (!source.isWhole) return reading;
    const refusal = refuseHeader(value, 'level');
    if (refusal) return { ...reading, problems: inTextOrder([...source.problems, ...place([refusal])]) };

    const level = value as LevelDocument;
    const faults = validate(level);
    if (faults.length === 0 && level.witness) faults.push(...witnessFaults(level.witness, '/witness'));
    const problems = problemsIn(source, faults);
    if (problems.length === 0) return { ...reading, level };

    const saved = salvage(level, faults, validate, LEVEL_REMEDIES);
    if (!saved) return { ...reading, problems };
    const doubts = [...source.doubts, ...saved.doubts];
    const isSound = (finding: Finding): boolean => !doubts.some((doubt) => couldStemFrom(finding, doubt));
    return {
      ...reading,
      problems,
      salvaged: saved.value as LevelDocument,
      place: (findings) => place(findings.filter(isSound)),
    };
  };
}
