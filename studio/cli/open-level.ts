import type { Problem } from '../engine/document/problem';
import { buildLevel, type BuiltLevel } from '../engine/level/build';
import { outlineLevel } from '../engine/level/describe';
import type { Entry } from '../hosts/node/gather';
import type { Kit } from '../hosts/node/kit';
import { loadLevel } from '../hosts/node/load';

/** For a command that gives no verdict: a level that the builder refuses can still be measured and played. */
export function openLevel(kit: Kit, entry: Entry): { built?: BuiltLevel; problems: Problem[] } {
  const { level, problems, place } = loadLevel(kit, entry);
  if (!level) return { problems };
  const built = buildLevel(level, kit.mechanics);
  const refusals = outlineLevel(built).findings.filter(({ severity }) => severity === 'error');
  return { built, problems: [...problems, ...place(refusals)] };
}
