// The bits that effects are made of, each about 1 px in radius.
import { BoxGeometry, DodecahedronGeometry, RingGeometry } from 'three';
import type { Burst } from '../../bursts';
import type { Recipe } from '../model-pool';
import { ballOf, gemOf } from './bodies';
import { pointsOf } from './flat';
import type { Piece } from './model';

const STAR = [0, -4, 1, -1, 4, 0, 1, 1, 0, 4, -1, 1, -4, 0, -1, -1].map((reach) => reach / 4);

const FORMS = {
  puff: () => ({ geometry: ballOf(0.85), emission: 0.85, opacity: 0.7 }),
  spark: () => ({ geometry: gemOf(pointsOf(STAR), 0.3), emission: 0.85 }),
  rubble: () => ({ geometry: new DodecahedronGeometry(0.6) }),
  confetti: () => ({ geometry: new BoxGeometry(1.2, 0.7, 0.12), emission: 0.45 }),
  ring: () => ({ geometry: new RingGeometry(0.92, 1, 48), emission: 1, opacity: 0.9, lift: 14 }),
} satisfies Record<Burst['form'], () => Omit<Piece, 'paint'>>;

export const bitRecipe = (form: Burst['form'], paint: string): Recipe => ({
  key: `${form} ${paint}`,
  rank: 'effect',
  pieces: () => [{ ...FORMS[form](), paint }],
});
