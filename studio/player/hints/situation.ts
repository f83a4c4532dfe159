import type { BlockSnapshot, Scene, Snapshot } from '../../engine/level/snapshot';
import type { Situation } from './gestures';

export function situationOf(scene: Scene, { window, scheme, quarter, player, blocks }: Snapshot): Situation {
  const pointers = (test: (block: BlockSnapshot) => boolean): Set<string> =>
    new Set(scene.blocks.filter((_, index) => test(blocks[index])).map(({ pointer }) => pointer));
  return {
    window,
    scheme,
    quarter,
    player,
    spent: pointers(({ exists, present, returns }) => exists && !present && !returns),
    absent: pointers(({ exists }) => !exists),
  };
}
