import { isDeadly, type BuiltBlock, type BuiltLevel } from '../level/build';
import { inspectLevel } from '../level/describe';
import { PLAYER } from '../level/physics';
import type { LaidBlock, LevelLayout } from '../registry/exporter';

function roleOf(block: BuiltBlock): LaidBlock['role'] {
  if (block.kind === 'solid' || block.kind === 'goal') return block.kind;
  if (isDeadly(block)) return 'hazard';
  return block.uses.some(({ mechanic }) => mechanic.hooks?.wanted) ? 'collectable' : 'zone';
}

export function layOut(built: BuiltLevel, size = built.source.reference): LevelLayout {
  const { blocks, ...places } = inspectLevel(built, size);
  const laid = built.blocks.map((block, index) => ({
    ...blocks[index],
    role: roleOf(block),
    mechanics: Object.fromEntries(block.uses.map(({ key, params }) => [key, params])),
    facing: block.facing,
    anchor: { ...block.anchor },
  }));
  const uses = built.blocks.flatMap((block) => block.uses);
  const params = Object.fromEntries(uses.map(({ key, mechanic }) => [key, mechanic.params]));
  return { window: size, ...places, player: { ...PLAYER }, blocks: laid, physics: built.physics, params };
}
