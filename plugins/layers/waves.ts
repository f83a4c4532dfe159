import { defineLayer, pow, TEXTURE_SIZE } from 'playproof/plugin';
import { waveVector } from './direction';
import { gather } from './fields/lattice';
import { addSine, smooth, tabulate } from './fields/profile';
import { swirl } from './fields/swirl';
import { angle, colors, count, number, share, warp } from './params';

const SAMPLES_PER_SWING = 40;

export const waves = defineLayer({
  name: 'waves',
  title: 'Waves',
  description: 'Evenly spaced ripples, on water or on sand.',
  params: {
    count: count('How many ripples cross the texture.', 16, 200),
    color: colors('From trough to crest. A lone colour fades in.', '#ffffff'),
    sway: number('How far each swings from side to side.', 9, 0, 120, 'px'),
    wavelength: number('The length of one swing.', 220, 20, 1280, 'px'),
    warp: warp(14),
    sharpness: share('From a round swell, at 0, to a thin crest.', 0.4),
    lean: share('From even, at 0, to a long slope and a sheer drop, as a dune has.', 0),
    angle: angle(0),
  },
  finish: { opacity: 0.3, height: 4 },
  example: { opacity: 0.7, count: 10, sway: 16 },
  draw({ count, color, sway, wavelength, warp, sharpness, lean, angle }, { random, tile, samples: most }) {
    const samples = Math.min(most, Math.ceil(Math.max(128, (SAMPLES_PER_SWING * TEXTURE_SIZE) / wavelength)));
    const perPx = count / TEXTURE_SIZE;
    const swirling = { scale: Math.max(wavelength * 0.6, warp * 3), octaves: 3, tile };
    const phases = gather(swirl(random, samples, swirling), samples);
    const start = random.next();
    for (let at = 0; at < phases.length; at++) phases[at] = start + (phases[at] * warp * perPx) / 2;
    const swings = TEXTURE_SIZE / wavelength;
    // The two sines run a little askew, so that no ripple repeats the last.
    addSine(phases, samples, waveVector(angle + 20, swings, tile), random.next(), sway * perPx);
    addSine(phases, samples, waveVector(angle - 35, swings * 2.3, tile), random.next(), sway * perPx * 0.35);
    const [crest, power] = [0.5 + lean * 0.42, 1 + sharpness * sharpness * 12];
    const profile = tabulate(2048, (phase) => {
      const rise = phase < crest ? phase / crest : (1 - phase) / (1 - crest);
      const peaked = 2 * smooth(rise / 2);
      return pow(smooth(rise) + (peaked - smooth(rise)) * Math.max(lean, sharpness), power);
    });
    const slope = waveVector(angle + 90, count, tile);
    return { type: 'field', samples, values: phases, profile, slope, colors: color };
  },
});
