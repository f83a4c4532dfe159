// What happens on a board, as sound and as vibration.
import type { Cue } from '../../engine/registry/ruleset';
import { arpeggio, SCORE, type Note } from './score';

const knock = (pitch: number, delay = 0): Note[] => [
  { pitch, delay, slide: -9, seconds: 0.09, wave: 'triangle', level: 1.3 },
  { pitch: pitch + 31, delay, seconds: 0.025, level: 0.35 },
];

export const BOARD_SCORE: Record<Cue | 'select' | 'won' | 'lost', Note[]> = {
  select: [{ pitch: 0, seconds: 0.05, level: 0.7 }],
  move: knock(-8),
  push: [...knock(-3), ...knock(-12, 0.07)],
  eject: [...knock(-3), ...knock(-15, 0.16), ...knock(-20, 0.27), { pitch: -24, slide: -8, seconds: 0.45 }],
  score: [...knock(-8), ...arpeggio([12, 16, 19], 0.06, { seconds: 0.35, level: 0.5 })],
  won: SCORE.win,
  lost: arpeggio([-3, -8, -12], 0.14, { seconds: 0.5, wave: 'triangle', level: 0.7 }),
};

/** In ms: on, off, on. */
export const VIBRATIONS = { select: [10], move: [20], push: [35], eject: [30, 40, 60] };
