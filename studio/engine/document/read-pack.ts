import { hasError, warning, type Finding } from '../finding';
import type { LevelDocument } from '../level/document';
import { packSchema, type PackDocument } from '../registry/pack-schema';
import { refuseHeader } from './header';
import { inTextOrder, type Problem } from './problem';
import type { Source } from './source';
import { createValidator, problemsIn } from './validate';

export interface PackReading {
  /** Set when the text is a valid pack. */
  pack?: PackDocument;
  problems: Problem[];
}

const validate = createValidator(packSchema);

function unmetWishes({ plugins = [], require = [] }: PackDocument): Finding[] {
  const unmet = (pointer: string, cause: string): Finding =>
    warning('pack/no-effect', pointer, cause, 'Keep it for a version that can, or remove it.');
  return [
    ...(plugins.length > 0 ? [unmet('/plugins', 'This version of Playproof cannot load plugins.')] : []),
    ...(Object.keys(require as object).length > 0
      ? [unmet('/require', 'This version of Playproof cannot run audits, so none was required.')]
      : []),
  ];
}

export function readPack(source: Source): PackReading {
  if (!source.isWhole) return { problems: source.problems };
  const refusal = refuseHeader(source.value, 'pack');
  if (refusal) return { problems: inTextOrder([...source.problems, ...source.place([refusal])]) };
  const problems = problemsIn(source, validate(source.value));
  if (hasError(problems)) return { problems };
  const pack = source.value as PackDocument;
  return { pack, problems: source.place(unmetWishes(pack)) };
}

/** A level as it plays in its pack, standing alone: its own physics override the pack's. */
export const withPackPhysics = (level: LevelDocument, pack?: PackDocument): LevelDocument =>
  pack?.physics && Object.keys(pack.physics).length > 0
    ? { ...level, physics: { ...pack.physics, ...level.physics } }
    : level;
