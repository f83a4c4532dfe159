// The engine replays the run in one worker, the page paints a frame at a time, and another worker encodes them.
import type { LevelDocument, Witness } from '../../../engine/level/document';
import type { Size } from '../../../engine/maths/geometry';
import { connect } from '../../../engine/runtime/port';
import { portTo } from '../../../hosts/browser/worker-port';
import { startRuntime } from '../../../hosts/browser/worker-runtime';
import { dressingOf } from '../../../views/dress';
import { formsOf } from '../../../views/dress/forms';
import { paintSwatches } from '../../../views/dress/swatch';
import type { Picture } from '../../../views/level-view';
import type { Dressing } from '../../../views/palette';
import { useStudio } from '../../store';
import { stagePainter } from '../../store/painters';
import type { TaskContext } from '../use-task';
import type { Encoder } from './encoder';
import EncoderWorker from './encoder.worker?worker';
import { shootFilm } from './film';
import { createProjector, layoutOf } from './projector';

/** The first and the last frame are held, so that the eye finds the player and the loop has an end. */
const HELD_MS = 500;
const EVEN_SAMPLES = 6;
/** After the win, when the confetti is in the air. */
const CONFETTI_FRAMES = 6;

export interface Gif {
  blob: Blob;
  size: Size;
  seconds: number;
  /** 1 is the speed of play. */
  speed: number;
}

type RemoteEncoder = {
  [Name in keyof Encoder]: (...args: Parameters<Encoder[Name]>) => Promise<ReturnType<Encoder[Name]>>;
};

/** As on the stage, a theme that cannot be painted leaves the level undressed. */
async function dressingFor({ theme }: LevelDocument): Promise<Dressing | undefined> {
  const { library, layerTypes } = useStudio.getState();
  const forms = formsOf(theme, library, layerTypes);
  return forms && paintSwatches(stagePainter(), forms).then(dressingOf, () => undefined);
}

/** The pictures that choose the palette: some from all along the run, one in each scheme, and the win. */
function samplesOf(pictures: readonly Picture[]): Picture[] {
  const win = pictures.findIndex(({ snapshot }) => snapshot.outcome === 'won');
  const flip = pictures.findIndex(({ snapshot }) => snapshot.scheme !== pictures[0].snapshot.scheme);
  const stride = Math.ceil(pictures.length / EVEN_SAMPLES);
  return pictures
    .filter((_, at) => at % stride === 0 || [flip, win, win + CONFETTI_FRAMES].includes(at))
    .map((picture, at) => (picture.snapshot.outcome === 'won' ? picture : { ...picture, seconds: at - 100 }));
}

export async function makeGif(
  level: LevelDocument,
  witness: Witness,
  longestSide: number,
  { signal, onProgress }: TaskContext,
): Promise<Gif> {
  const runtime = startRuntime();
  const worker = new EncoderWorker();
  // A worker that has ended, or could not be fetched, answers nothing.
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error('The encoder could not be started.')));
  });
  const encoder = connect<RemoteEncoder>(portTo(worker), ['sample', 'frame', 'finish']);

  async function make(): Promise<Gif> {
    const [film, dressing] = await Promise.all([shootFilm(runtime, level, witness), dressingFor(level)]);
    const { pictures, frameMs, speed } = film;
    const layout = layoutOf(pictures, longestSide);
    const { size } = layout;
    const canvas = Object.assign(document.createElement('canvas'), { width: size.w, height: size.h });
    const pen = canvas.getContext('2d', { willReadFrequently: true })!;
    const pixelsOf = (project: (picture: Picture) => void, picture: Picture): Uint8ClampedArray => {
      project({ ...picture, dressing });
      return pen.getImageData(0, 0, size.w, size.h).data;
    };

    const sampler = createProjector(pen, layout);
    for (const picture of samplesOf(pictures)) await encoder.sample(pixelsOf(sampler, picture));
    const projector = createProjector(pen, layout);
    const delays = pictures.map((_, at) => (at === 0 || at === pictures.length - 1 ? HELD_MS : frameMs));
    let encoding: Promise<void> | undefined;
    for (const [at, picture] of pictures.entries()) {
      // Each is painted while the one before is encoded. The wait is also the page's turn.
      const pixels = pixelsOf(projector, picture);
      await encoding;
      encoding = encoder.frame(pixels, size, delays[at]);
      onProgress(at, pictures.length);
    }
    await encoding;
    const blob = new Blob([await encoder.finish()], { type: 'image/gif' });
    return { blob, size, speed, seconds: delays.reduce((sum, ms) => sum + ms) / 1000 };
  }

  try {
    return await Promise.race([make(), stopped]);
  } finally {
    runtime.dispose();
    worker.terminate();
  }
}
