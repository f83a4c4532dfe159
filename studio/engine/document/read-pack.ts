import { error, hasError, type Finding } from '../finding';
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

/** A plugin is found by its `path`, or by its `url` and `hash`, which must then be tied to a name. */
const incompletePlugins = ({ plugins = [] }: PackDocument): Finding[] =>
  plugins.flatMap((plugin, index) => {
    if (typeof plugin === 'string') return [];
    const { path, name, url, hash } = plugin;
    const lacks = (cause: string, fix: string): Finding =>
      error('schema/missing', `/plugins/${index}`, cause, fix);
    if (url && !hash)
      return lacks('This plugin has a "url" and no "hash".', 'Add what sha256sum prints for that file.');
    if (hash && !url) return lacks('This plugin has a "hash" and no "url".', 'Add where it is published.');
    if (!path && !name) return lacks('This plugin has no "path" and no "name".', 'Add one of them.');
    return [];
  });

export function readPack(source: Source): PackReading {
  if (!source.isWhole) return { problems: source.problems };
  const refusal = refuseHeader(source.value, 'pack');
  if (refusal) return { problems: inTextOrder([...source.problems, ...source.place([refusal])]) };
  const problems = problemsIn(source, validate(source.value));
  if (hasError(problems)) return { problems };
  const pack = source.value as PackDocument;
  const incomplete = incompletePlugins(pack);
  if (incomplete.length > 0) return { problems: source.place(incomplete) };
  return { pack, problems: [] };
}

/** A level as it plays in its pack, standing alone: its own physics override the pack's. */
export const withPackPhysics = (level: LevelDocument, pack?: PackDocument): LevelDocument =>
  pack?.physics && Object.keys(pack.physics).length > 0
    ? { ...level, physics: { ...pack.physics, ...level.physics } }
    : level;
