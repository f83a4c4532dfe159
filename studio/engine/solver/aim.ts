import type { World } from '../level/world';

/** What a search is after, by the index of blocks. */
export interface Aim {
  /** A run that lands on one of these, or enters it, is dropped. */
  avoided: ReadonlySet<number>;
  /** Landing on it ends the run, in place of winning. */
  standOn?: number;
}

export const TO_WIN: Aim = { avoided: new Set() };

export const isPlain = ({ avoided, standOn }: Aim): boolean => avoided.size === 0 && standOn === undefined;

/** Whether the last tick met a block that is avoided. */
export function strays(world: World, { avoided }: Aim): boolean {
  if (avoided.size === 0) return false;
  for (let zone = world.zoneAfter(-1); zone; zone = world.zoneAfter(zone.index))
    if (avoided.has(zone.index)) return true;
  return avoided.has(world.landedOn);
}
