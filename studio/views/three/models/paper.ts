// The cut-paper set behind the play plane. It is drawn for a window about 560 px high, and scaled to fit.
import type { Vector2 } from 'three';
import type { Recipe } from '../model-pool';
import { prismOf } from './bodies';
import type { Coat } from './colour';
import type { Piece } from './model';

export const SET_WIDTH = 2600;
export const CARD = 4;

export const backdrop = (key: string, pieces: Recipe['pieces'], castsShadow = false): Recipe => ({
  key,
  rank: 'backdrop',
  castsShadow,
  pieces,
});

export const card = (outline: Vector2[], z: number, paint: Coat, more?: Partial<Piece>): Piece => ({
  geometry: prismOf(outline, CARD).translate(0, 0, z),
  paint,
  layer: 'scenery',
  ...more,
});
