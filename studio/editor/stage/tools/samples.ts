// A mechanic's look is its own code's to draw, so the palette asks a runtime for a small block of each.
import type { LevelDocument } from '../../../engine/level/document';
import { SMALLEST_WINDOW } from '../../../engine/level/physics';
import type { SceneBlock } from '../../../engine/level/snapshot';
import type { Size } from '../../../engine/maths/geometry';
import type { MechanicInfo } from '../../../engine/registry/registry';
import { startRuntime } from '../../../hosts/browser/worker-runtime';
import { extraKeys, type Tool } from './tools';

export type Sample = Pick<SceneBlock, 'kind' | 'looks'> & { size: Size };

const LARGEST = { w: 34, h: 48 };
const SLAB = { w: 32, h: 16 };
const TILE = { w: 96, h: 78 };

/** A plugin that is loaded again has new `MechanicInfo`, and so is drawn again. */
const known = new WeakMap<MechanicInfo, Map<string, Sample | undefined>>();

export const sampleOf = ({ id, mechanic }: Tool): Sample | undefined =>
  mechanic && known.get(mechanic)?.get(id);

function sampleSize({ kind, size }: NonNullable<Tool['block']>): Size {
  if (kind === 'solid') return SLAB;
  if (size.w > LARGEST.w && size.h > LARGEST.h) return TILE;
  return { w: Math.min(size.w, LARGEST.w), h: Math.min(size.h, LARGEST.h) };
}

const roomFor = (tools: readonly Tool[]): LevelDocument => ({
  kind: 'level',
  version: 1,
  id: 'palette',
  reference: SMALLEST_WINDOW,
  start: { x: 200 },
  extras: tools.map((tool) => {
    const { w, h } = sampleSize(tool.block!);
    // On the floor and clear of the walls, since a block that touches a wall may face away from it.
    const rect = { ay: 1, ox: 60, oy: -h, ow: w, oh: h };
    return { kind: tool.block!.kind, rect, ...extraKeys(tool, SMALLEST_WINDOW) };
  }),
});

/** Calls `onMore` as samples arrive. A mechanic that fails gets none, and takes no other's with it. */
export async function fetchSamples(tools: readonly Tool[], onMore: () => void): Promise<void> {
  const wanted = tools.filter(
    ({ id, mechanic, block }) => mechanic && block && !known.get(mechanic)?.has(id),
  );
  if (wanted.length === 0) return;
  const isPlugins = ({ mechanic }: Tool): boolean => mechanic!.key.includes('/');
  const batches = [
    wanted.filter((tool) => !isPlugins(tool)),
    ...wanted.filter(isPlugins).map((tool) => [tool]),
  ];
  const runtime = startRuntime();
  for (const batch of batches.filter(({ length }) => length > 0)) {
    const blocks = await runtime.open(roomFor(batch)).then(
      ({ scene }) => scene?.blocks,
      () => undefined,
    );
    batch.forEach(({ id, mechanic, block }, index) => {
      const drawn = blocks?.find(({ pointer }) => pointer === `/extras/${index}`);
      const sample = drawn && { kind: drawn.kind, looks: drawn.looks, size: sampleSize(block!) };
      known.set(mechanic!, (known.get(mechanic!) ?? new Map()).set(id, sample));
    });
    onMore();
  }
  runtime.dispose();
}
