// Finds what happened between two snapshots, so that no mechanic needs code for sounds or effects.
import type { GameEvent, Scene, Snapshot } from '../level/snapshot';

/** Gravity only ever adds to vy, and letting go of jump only brings it toward 0: a drop this large is a push. */
const KICK_SPEED = 100;
const HARDEST_LANDING_SPEED = 900;

function playerEvents(before: Snapshot, after: Snapshot, jumped: boolean): GameEvent[] {
  const { x, y, vy, grounded } = after.player;
  const at = (type: GameEvent['type'], strength = 1): GameEvent[] => [{ type, x, y, strength }];
  if (after.outcome !== before.outcome) return at(after.outcome === 'won' ? 'win' : 'die');
  if (after.quarter !== before.quarter) return at('turn');
  if (after.scheme !== before.scheme) return at('scheme');
  if (vy < 0 && vy < before.player.vy - KICK_SPEED) return at(jumped ? 'jump' : 'launch');
  if (grounded && !before.player.grounded && before.player.vy > KICK_SPEED)
    return at('land', Math.min(1, before.player.vy / HARDEST_LANDING_SPEED));
  return [];
}

function blockEvents(scene: Scene, before: Snapshot, after: Snapshot): GameEvent[] {
  return after.blocks.flatMap((now, block): GameEvent[] => {
    if (now.present || !now.exists || now.returns || !before.blocks[block].present) return [];
    const { kind, rest } = scene.blocks[block];
    const type = kind === 'solid' ? 'crumble' : 'collect';
    return [{ type, x: now.x + rest.w / 2, y: now.y + rest.h / 2, strength: 1, block }];
  });
}

/** `jumped` tells a jump from a bounce, which look alike from outside. */
export const eventsBetween = (
  scene: Scene,
  before: Snapshot,
  after: Snapshot,
  jumped: boolean,
): GameEvent[] => [...blockEvents(scene, before, after), ...playerEvents(before, after, jumped)];
