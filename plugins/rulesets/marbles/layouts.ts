/** Black's cells, and then White's, on the standard board. */
export const LAYOUTS = {
  standard: ['a1 a2 a3 a4 a5 b1 b2 b3 b4 b5 b6 c3 c4 c5', 'g5 g6 g7 h4 h5 h6 h7 h8 h9 i5 i6 i7 i8 i9'],
  belgian: ['a1 a2 b1 b2 b3 c2 c3 g7 g8 h7 h8 h9 i8 i9', 'a4 a5 b4 b5 b6 c5 c6 g4 g5 h4 h5 h6 i5 i6'],
  german_daisy: ['b1 b2 c1 c2 c3 d2 d3 f7 f8 g7 g8 g9 h8 h9', 'b5 b6 c5 c6 c7 d6 d7 f3 f4 g3 g4 g5 h4 h5'],
  dutch_daisy: ['a1 a2 b1 b3 b5 c2 c3 g7 g8 h5 h7 h9 i8 i9', 'a4 a5 b2 b4 b6 c5 c6 g4 g5 h4 h6 h8 i5 i6'],
  swiss_daisy: ['b1 b2 c1 c3 c6 d2 d3 f7 f8 g4 g7 g9 h8 h9', 'b5 b6 c2 c5 c7 d6 d7 f3 f4 g3 g5 g8 h4 h5'],
} as const;

export type Layout = keyof typeof LAYOUTS;

export const HEXAGON = [
  '....ooooo',
  '...oooooo',
  '..ooooooo',
  '.oooooooo',
  'ooooooooo',
  'oooooooo',
  'ooooooo',
  'oooooo',
  'ooooo',
];
