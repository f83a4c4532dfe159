// The estate on which the tests and the conformance suite work their scores. It is no part of the plugin.
export const REFERENCE_ESTATE = [
  '.   .   .   A6  C5  C4  K3',
  '  .   .   A2  A1  C6  K5  B4',
  '    .   A5  A4  B3  K1  B2  B3',
  '      S6  S1  S2  C6  S5  S4  S1',
  '        B2  B5  M4  B3  B1  A2',
  '          B6  M1  K2  B5  B6',
  '            M3  K4  K1  B3',
];
