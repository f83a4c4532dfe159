import type { LevelDocument } from '../../engine/level/document';
import { printLevel, type Print } from '../../publish/site/pictures/print';
import { dressingOf } from '../../views/dress';
import { unpackSwatches, type PackedSwatches } from '../../views/dress/packed';
import type { Dressing } from '../../views/palette';
import type { PlayRuntime } from '../../views/play';
import { showLevel, type PageOptions } from '../page';
import { createPageRuntime } from '../page-runtime';
import type { Entry, Game, Sitting } from './game';

const dressings = new Map<PackedSwatches, Promise<Dressing>>();

async function dressingFor({ look: { swatches } }: Entry): Promise<Dressing | undefined> {
  if (swatches && !dressings.has(swatches))
    dressings.set(swatches, unpackSwatches(swatches).then(dressingOf));
  return swatches && dressings.get(swatches);
}

export const levelOptions = (entry: Entry, { onWin, ...sitting }: Sitting): PageOptions => ({
  ...entry.origin,
  ...sitting,
  offers3d: false,
  dress: () => dressingFor(entry),
  onOutcome: (outcome) => outcome.type === 'won' && onWin(outcome.seconds),
});

export const levelPicture = async ({ document, look }: Entry, runtime: PlayRuntime): Promise<Print> =>
  printLevel(look, await runtime.open(document as LevelDocument));

export const levelGame: Game = {
  play: (entry, sitting) => void showLevel(entry.document, levelOptions(entry, sitting)),
  picture: (entry) => levelPicture(entry, createPageRuntime()),
};
