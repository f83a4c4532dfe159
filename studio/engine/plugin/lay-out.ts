import { isDeadly, type BuiltBlock, type BuiltLevel } from '../level/build';
import { inspectLevel } from '../level/describe';
import type { LaidBlock, LevelLayout } from '../registry/exporter';

function roleOf(block: BuiltBlock): LaidBlock['role'] {
  if (block.kind === 'solid' || block.kind === 'goal') return block.kind;
  if (isDeadly(block)) return 'hazard';
  return block.uses.some(({ mechanic }) => mechanic.hooks?.wanted) ? 'collectable' : 'zone';
}

export function layOut(built: BuiltLevel, size = built.source.reference): LevelLayout {
  const { spawn, blocks } = inspectLevel(built, size);
  const laid = built.blocks.map((block, index) => ({
    ...blocks[index],
    role: roleOf(block),
    mechanics: Object.fromEntries(block.uses.map(({ key, params }) => [key, params])),
  }));
  return { window: size, spawn, blocks: laid };
}
