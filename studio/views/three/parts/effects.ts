// One-shot effects. A burst is a formula of its age, so it plays the same at any frame rate.
import { PLAYER } from '../../../engine/level/physics';
import { burstsOf, type Burst } from '../../bursts';
import { bitRecipe } from '../models/bit-models';
import { noise } from '../models/noise';
import { DEPTH } from '../projection';
import { easeOut, placeAt, progress, type Moment, type Place } from './moment';

const MOST_BURSTS = 40;
/** Bits fly less far in depth than across, to stay in the box. */
const FLATTENING = 0.45;

interface Playing extends Burst {
  origin: Place;
  since: number;
}

function placeBit(burst: Playing, index: number, age: number): Place {
  const { form, count, isLow, reach = [0, 0], spread = { w: 0, h: 0 }, fall = 0, since } = burst;
  const [luck, tilt] = [noise(index + since), noise(index * 3.1 + since) * 2 - 1];
  const angle = ((index + 0.5) / count) * Math.PI * 2;
  const far = easeOut(age) * (0.5 + luck * 0.5);
  const [up, out] = isLow ? [luck, Math.cos(angle)] : [Math.cos(angle), tilt];
  const isHard = form === 'rubble' || form === 'confetti';
  const size = burst.size * (0.6 + noise(index + 0.5) * 0.4) * (1 - age ** (isHard ? 4 : 1.5));
  const place = burst.origin
    .fork()
    .move(
      ((index + 0.5) / count - 0.5) * spread.w + Math.sin(angle) * far * reach[0],
      (luck - 0.5) * spread.h + up * far * reach[1] - fall * age * age * (0.6 + luck * 0.4),
      out * far * reach[0] * FLATTENING + (tilt - 1) * Math.min(spread.w, DEPTH.player),
    );
  if (isHard) place.pitch(tilt * age * 14).yaw(luck * 6 + age * 9);
  return place.roll(tilt * age * 3).resize(size);
}

export class Effects {
  private playing: Playing[] = [];

  get isBusy(): boolean {
    return this.playing.length > 0;
  }

  arrange(moment: Moment): void {
    const { pool, events, snapshot, seconds, calm, rewinding } = moment;
    if (rewinding) this.playing = [];
    for (const event of events)
      for (const burst of burstsOf(event, moment)) {
        const origin = placeAt(event.x, event.y, snapshot.quarter);
        origin.move(0, burst.isLow ? 1.5 - PLAYER.h / 2 : 0, -DEPTH.player);
        if (!calm || burst.form === 'ring') this.playing.push({ ...burst, origin, since: seconds });
      }
    this.playing = this.playing
      .filter((burst) => progress(seconds, burst.since, burst.seconds) < 1)
      .slice(-MOST_BURSTS);

    for (const burst of this.playing) {
      const age = progress(seconds, burst.since, burst.seconds);
      const recipes = burst.colours.map((colour) => bitRecipe(burst.form, colour));
      if (burst.form === 'ring') {
        // With reduced motion a ring fades where it is, and does not spread.
        const size = 1 + burst.size * easeOut(calm ? 0.2 : age);
        const place = burst.origin.fork().pitch(burst.isLow ? -Math.PI / 2 : 0);
        pool.put(recipes[0], place.resize(size), { opacity: (1 - age) ** 2 });
      } else
        for (let index = 0; index < burst.count; index++)
          pool.put(recipes[index % recipes.length], placeBit(burst, index, age));
    }
  }
}
