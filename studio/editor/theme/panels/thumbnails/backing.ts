import { clamp } from '../../../../engine/maths/geometry';
import type { Pixels } from '../../../../engine/theme/paint/painter';

const [DARK, LIGHT] = [38, 226];
const [LEAST_COVER, MOST_GAIN] = [0.12, 10];

/** From 0 to 255, each pixel weighing as much as it is opaque. */
export function meanLightness(pixels: Pixels): number {
  let [sum, weight] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    sum += (0.3 * pixels[at] + 0.59 * pixels[at + 1] + 0.11 * pixels[at + 2]) * pixels[at + 3];
    weight += pixels[at + 3];
  }
  return sum / (weight || 1);
}

/** A light layer over dark, or a dark one over light. Hairlines, which a small picture leaves faint, are strengthened. */
export function onBacking(layer: Pixels): Pixels {
  const backing = meanLightness(layer) > 120 ? DARK : LIGHT;
  const alphas = layer.filter((_, at) => at % 4 === 3);
  const mean = alphas.reduce((sum, alpha) => sum + alpha, 0) / alphas.length / 255;
  const gain = clamp(LEAST_COVER / mean, 1, MOST_GAIN) / 255;
  return layer.map((value, at) =>
    at % 4 === 3 ? 255 : backing + (value - backing) * Math.min(1, layer[at | 3] * gain),
  );
}
