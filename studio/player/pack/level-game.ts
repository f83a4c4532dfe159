import type { LevelDocument } from '../../engine/level/document';
import { newSheet } from '../../views/canvas/pen';
import { Painter } from '../../views/canvas/painter';
import { paintPanes } from '../../views/canvas/panes';
import { dressingOf } from '../../views/dress';
import { unpackSwatches, type PackedSwatches } from '../../views/dress/packed';
import type { Dressing } from '../../views/palette';
import type { PlayRuntime } from '../../views/play';
import { screenAround, wholeOf } from '../../views/sight';
import { showLevel, type PageOptions } from '../page';
import { createPageRuntime } from '../page-runtime';
import type { Entry, Game, Sitting } from './game';

const PICTURE = { w: 720, h: 720 };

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

/** Of a level that scrolls, only the part where the player starts. */
export async function levelPicture(entry: Entry, runtime: PlayRuntime): Promise<HTMLCanvasElement> {
  const { scene, current: snapshot } = await runtime.open(entry.document as LevelDocument);
  const { window: world, player } = snapshot;
  const screen = scene!.scroll && screenAround(player, scene!.scroll, world);
  const sight = screen ?? wholeOf(world);
  const scale = Math.min(PICTURE.w / sight.w, PICTURE.h / sight.h);
  const pen = newSheet(Math.round(sight.w * scale), Math.round(sight.h * scale));
  const dressing = await dressingFor(entry);
  const picture = { scene: scene!, snapshot, screen, sight, dressing, events: [], seconds: 0 };
  new Painter().paint(pen, picture, true);
  paintPanes(pen, picture, { isSheer: true, calm: true });
  return pen.canvas;
}

export const levelGame: Game = {
  play: (entry, sitting) => void showLevel(entry.document, levelOptions(entry, sitting)),
  picture: (entry) => levelPicture(entry, createPageRuntime()),
};
