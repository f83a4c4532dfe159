// The levels that the solver is measured on, each with the window that it is held to.
import { readFileSync } from 'node:fs';
import type { LevelDocument, Scheme } from '../studio/engine/level/document';
import { openingScheme } from '../studio/engine/level/levers';
import type { Size } from '../studio/engine/maths/geometry';
import { loadReflowData } from './reflow-data';

export interface Case {
  level: LevelDocument;
  window: Size;
  scheme: Scheme;
  baselineSteps?: number;
}

export function loadCases(): Case[] {
  const data = loadReflowData();
  if (data)
    return data.baseline.map(({ id, window, scheme, ticks }) => {
      const level = data.levels.find((candidate) => candidate.id === id);
      if (!level) throw new Error(`The baseline names "${id}", which is not among the specs.`);
      return { level, window, scheme, baselineSteps: ticks };
    });
  console.log('No outside data was found (set PLAYPROOF_DATA): measuring levels/, with no baseline.\n');
  const read = <Value>(file: string): Value => JSON.parse(readFileSync(`levels/${file}`, 'utf8'));
  const levels = read<{ documents: string[] }>('pack.json').documents.map(read<LevelDocument>);
  // No one window finishes a level that must be dragged.
  return levels
    .filter(({ levers }) => !levers?.includes('drag'))
    .map((level) => ({ level, window: level.reference, scheme: openingScheme(level) }));
}
