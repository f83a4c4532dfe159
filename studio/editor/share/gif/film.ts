// A winning run as the pictures that a player would see, at a GIF's pace.
import type { LevelDocument, Witness } from '../../../engine/level/document';
import { TICKS_PER_SECOND } from '../../../engine/level/physics';
import { interpolate } from '../../../engine/level/snapshot';
import type { Picture } from '../../../views/level-view';
import type { PlayRuntime } from '../../../views/play/contract';
import { createFollower } from '../../../views/play/follower';

/** A GIF counts in hundredths of a second. Under a moving camera frames cost more, so there are fewer. */
const FRAME_MS = { fixed: 40, scrolling: 50 };
/** A longer run is played faster. */
const LONGEST_SECONDS = 30;
/** For the winner's hop and the confetti. */
const ENDING_MS = 1300;

export interface Film {
  pictures: Picture[];
  frameMs: number;
  /** 1 is the speed of play. */
  speed: number;
}

/** Throws if the witness does not win. */
export async function shootFilm(runtime: PlayRuntime, level: LevelDocument, witness: Witness): Promise<Film> {
  const ticks = witness.inputs.reduce((sum, input) => sum + ('ticks' in input ? input.ticks : 0), 0);
  const speed = Math.max(1, Math.ceil((2 * ticks) / TICKS_PER_SECOND / LONGEST_SECONDS) / 2);
  const frameMs = level.scroll ? FRAME_MS.scrolling : FRAME_MS.fixed;
  const ticksPerFrame = (speed * frameMs * TICKS_PER_SECOND) / 1000;
  const follow = createFollower();
  const pictures: Picture[] = [];
  const secondsNow = (): number => (pictures.length * frameMs) / 1000;

  let scene = (await runtime.open(level)).scene!;
  let update = await runtime.act({ type: 'watch', witness, tick: 0 });
  for (let tick = 0; ;) {
    const { previous, current, events } = update;
    scene = update.scene ?? scene;
    const isOver = current.outcome !== 'playing' || tick >= ticks;
    const snapshot = isOver ? current : interpolate(previous, current, 1 - (current.tick - tick));
    const screen = scene.scroll && follow(snapshot, scene.scroll, false);
    // Scenery that passed would change every pixel of every frame, and make the file many times larger.
    pictures.push({ scene, snapshot, events, screen, sight: screen, still: true, seconds: secondsNow() });
    if (isOver) break;
    tick = pictures.length * ticksPerFrame;
    update = await runtime.act({ type: 'advance', ticks: Math.ceil(tick) - current.tick, keys: 0 });
  }
  const last = pictures.at(-1)!;
  if (last.snapshot.outcome !== 'won') throw new Error('The run does not win.');
  for (let ms = 0; ms < ENDING_MS; ms += frameMs)
    pictures.push({ ...last, events: [], seconds: secondsNow() });
  return { pictures, frameMs, speed };
}
