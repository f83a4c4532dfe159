import { builtInRegistry } from '../../hosts/built-in-registry';
import { buildLevel } from '../level/build';
import { outlineLevel } from '../level/describe';
import { describeMechanics } from '../registry/registry';
import { createLevelReader } from './read';

export const mechanics = describeMechanics(builtInRegistry);
export const read = createLevelReader(mechanics);

export const LEDGES = `{
  "kind": "level",
  "version": 1,
  "id": "ledges",
  "name": "Café “Ledges”",
  "reference": { "w": 1000, "h": 560 },
  "start": { "x": 80, "up": 0 },
  "steps": [
    { "rise": 56, "gap": 64, "w": 140 },
    { "rise": 48, "gap": 70 },
    { "rise": 60, "gap": 58 }
  ]
}
`;

export const ledges = JSON.parse(LEDGES);

/** The reader's problems and the builder's, as an author gets them. */
export function allProblems(text) {
  const { level, salvaged, problems, place } = read(text);
  const readable = level ?? salvaged;
  return [
    ...problems,
    ...(readable ? place(outlineLevel(buildLevel(readable, builtInRegistry)).findings) : []),
  ];
}
