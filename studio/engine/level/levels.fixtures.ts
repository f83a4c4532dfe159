import { readFileSync } from 'node:fs';
import { builtInRegistry } from '../../hosts/built-in-registry';
import { buildLevel } from './build';
import { keyBits } from './keys';
import { Simulation } from './simulation';

/** A bare floor, 1000 by 560, with the player at x = 80 and the goal out of the way. */
export const level = (fields = {}): any => ({
  kind: 'level',
  version: 1,
  id: 'test',
  reference: { w: 1000, h: 560 },
  start: { x: 80, up: 0 },
  ...(!('steps' in fields || 'segments' in fields) && { goal: { ox: 960, oy: 10, ow: 26, oh: 34 } }),
  ...fields,
});

export const extra = (kind, x, y, w, h, mechanics = {}) => ({
  kind,
  rect: { ox: x, oy: y, ow: w, oh: h },
  ...mechanics,
});

export const build = (document, registry = builtInRegistry) => buildLevel(document, registry);

export function spawned(document, size = document.reference) {
  const simulation = new Simulation(build(document));
  simulation.spawn(size, 'dark');
  return simulation;
}

export function hold(simulation, ticks, ...keys) {
  for (let tick = 0; tick < ticks; tick++) simulation.tick(keyBits(keys));
  return simulation.world;
}

const readExample = (file) => JSON.parse(readFileSync(`levels/${file}`, 'utf8'));

export const example = (id) => readExample(`${id}.json`);
export const examples = () => readExample('pack.json').documents.map(readExample);
