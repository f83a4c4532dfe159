// What each event sounds like. The tunes keep to A major pentatonic, so that any two agree when they overlap.
import type { GameEvent } from '../../engine/level/snapshot';

export interface Note {
  /** Semitones from A4, and how many it slides by. */
  pitch: number;
  slide?: number;
  seconds: number;
  delay?: number;
  wave?: OscillatorType;
  level?: number;
}

export const arpeggio = (pitches: number[], gap: number, each: Omit<Note, 'pitch'>): Note[] =>
  pitches.map((pitch, index) => ({ ...each, pitch, delay: index * gap }));

export const SCORE: Record<GameEvent['type'], Note[]> = {
  jump: [{ pitch: -5, slide: 12, seconds: 0.16, wave: 'triangle', level: 0.8 }],
  land: [{ pitch: -17, slide: -12, seconds: 0.12, wave: 'triangle', level: 1.3 }],
  launch: [
    { pitch: -17, slide: 29, seconds: 0.36, level: 1.2 },
    { pitch: -5, slide: 24, seconds: 0.24, delay: 0.03, wave: 'triangle', level: 0.4 },
  ],
  collect: arpeggio([12, 19, 24], 0.055, { seconds: 0.45, level: 0.7 }),
  crumble: arpeggio([-15, -22, -17, -27, -24], 0.035, {
    seconds: 0.1,
    slide: -7,
    wave: 'square',
    level: 0.5,
  }),
  turn: arpeggio([-12, -5], 0.08, { seconds: 0.3, slide: 7, level: 0.8 }),
  scheme: arpeggio([4, 9, 16], 0.02, { seconds: 0.5, level: 0.4 }),
  die: [
    ...arpeggio([0, -5, -12], 0.07, { seconds: 0.24, slide: -3, wave: 'triangle' }),
    { pitch: -20, slide: -16, seconds: 0.35, level: 1.4 },
  ],
  win: [
    ...arpeggio([0, 4, 7, 12, 16, 19, 24], 0.075, { seconds: 0.6, wave: 'triangle', level: 0.65 }),
    { pitch: -12, seconds: 1.1, level: 0.7 },
  ],
};
