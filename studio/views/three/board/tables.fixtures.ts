import { sceneOf } from '../../../engine/board/game';
import { DEFAULT_CAMERA } from '../../camera';

const PLAIN = {
  hints: [],
  glides: true,
  camera: DEFAULT_CAMERA,
  showsCoordinates: false,
  showsMarks: true,
  gutter: 'exit',
};

export const pictureOf = (game, more = {}) => ({
  ...PLAIN,
  scene: sceneOf(game),
  snapshot: game.rules.snapshot(game.state, {}),
  ...more,
});

const art = (body, color, height) => ({ title: body, glyph: '.', body, color, height });
const SIDE = 1000;
/** Green lowland, with a blue hill on every fifth diagonal. */
const WORLD = {
  grid: {
    width: SIDE,
    height: SIDE,
    terrains: new Uint8Array(SIDE * SIDE).map((_, cell) => (cell % 5 === 4 ? 104 : 103)),
    dice: new Uint8Array(SIDE * SIDE),
  },
  cells: 'tiles',
  terrains: { g: 'grass', h: 'hill' },
  art: { grass: art('tile', '#60a040', 0), hill: art('tile', '#3050c0', 24), pawn: art('pawn', '#c040a0') },
};

/** The hero is pawn 0. Pawn 1 is near the middle, and pawn 2 far from it. */
export const worldAt = (q, r) => ({
  ...PLAIN,
  scene: WORLD,
  snapshot: {
    pieces: [
      { q, r },
      { q: 503, r: 500 },
      { q: 900, r: 900 },
    ].map((cell, id) => ({ ...cell, id, art: 'pawn' })),
    gutter: [],
    lastMove: [],
    threats: [],
    focus: { q, r },
  },
});
