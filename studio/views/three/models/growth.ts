import { ConeGeometry } from 'three';
import { ballOf } from './bodies';
import { paintOf } from './colour';
import type { Piece } from './model';
import { noise } from './noise';

/** Grass and a few flowers for a top `w` px wide: at its back, out of the player's way. */
export function growth(w: number): Piece[] {
  const pieces: Piece[] = [];
  for (let x = 6 + noise(w) * 10; x < w - 6; x += Math.max(14 + noise(x) * 26, w / 30)) {
    const luck = noise(x + w);
    const z = -25 - noise(x * 2) * 11;
    for (const lean of [-0.5, 0.05, 0.55]) {
      const height = 4.5 + luck * 3 - Math.abs(lean) * 2;
      const blade = new ConeGeometry(1.1, height, 4).translate(0, height / 2, 0).rotateZ(lean);
      pieces.push({
        geometry: blade.translate(x, 0, z),
        paint: paintOf(({ solid }) => solid.top),
        emission: 0.4,
      });
    }
    const bloom = paintOf(({ solid }) => solid.topLight);
    if (luck > 0.6)
      pieces.push({ geometry: ballOf(1.5).translate(x, 5 + luck * 3, z), paint: bloom, emission: 0.7 });
  }
  return pieces;
}
