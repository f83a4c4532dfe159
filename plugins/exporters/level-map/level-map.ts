// A level as a map editor sees it: rectangles with properties, in groups. Tiled and LDtk are both written from it.
import type { LaidBlock, LevelDocument, LevelLayout, Rect, Size } from 'playproof/plugin';
import { blockProperties, levelProperties, placeProperties, type Property } from './properties';

/** From the bottom up. The colours are for `BACKGROUND`. */
export const GROUPS = {
  zone: { title: 'Zones', color: '#7fd4f7' },
  solid: { title: 'Solids', color: '#b9c0dc' },
  mechanism: { title: 'Mechanisms', color: '#c792ff' },
  hazard: { title: 'Hazards', color: '#ff4566' },
  collectable: { title: 'Collectables', color: '#ffc53d' },
  goal: { title: 'Goal', color: '#3ee6a8' },
  spawn: { title: 'Spawn', color: '#ff9452' },
} as const;

export const BACKGROUND = '#1b1c2e';

export interface MapObject extends Rect {
  /** From 1. A block keeps it at every window size, whichever others are there. */
  number: number;
  kind: string;
  pointer: string;
  role: LaidBlock['role'] | 'spawn';
  group: keyof typeof GROUPS;
  properties: Property[];
}

export interface LevelMap {
  size: Size;
  /** The spawn, then the blocks in order. */
  objects: MapObject[];
  properties: Property[];
}

export const isWritten = ({ present, w, h }: LaidBlock): boolean => present && w > 0 && h > 0;

export function mapOf(level: LevelDocument, layout: LevelLayout): LevelMap {
  const spawn: MapObject = {
    ...{ number: 1, kind: 'spawn', pointer: '/start', role: 'spawn', group: 'spawn' },
    ...layout.spawn,
    ...layout.player,
    properties: placeProperties('/start', 0),
  };
  const blocks = layout.blocks.flatMap((block, index): MapObject[] => {
    const { kind, pointer, role, x, y, w, h, mechanics } = block;
    const group = role === 'solid' && Object.keys(mechanics).length > 0 ? 'mechanism' : role;
    const object = { number: index + 2, kind, pointer, role, group, x, y, w, h } as const;
    return isWritten(block) ? [{ ...object, properties: blockProperties(block, layout) }] : [];
  });
  return { size: layout.window, objects: [spawn, ...blocks], properties: levelProperties(level, layout) };
}

/** The side of a square cell that fits the window a whole number of times, if a usual one does. */
export const squareCell = ({ w, h }: Size): number | undefined =>
  [20, 16, 32, 24, 25, 10, 8].find((side) => w % side === 0 && h % side === 0);
