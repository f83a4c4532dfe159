// The panes' rules are added here, apart from the blocks, so that the player can fetch them only when it needs them.
import type { Registry } from '../registry/registry';
import { buildBlocks, type BuiltLevel } from './blocks';
import type { LevelDocument } from './document';
import { Panes } from './panes';

export * from './blocks';

/** Builds whatever passed the schema, refused or not, so that an author sees the level while mending it. */
export function buildLevel(level: LevelDocument, registry: Registry): BuiltLevel {
  const built = buildBlocks(level, registry);
  const { panes } = level;
  if (panes) built.panesFor = (world) => new Panes(world, panes);
  return built;
}
