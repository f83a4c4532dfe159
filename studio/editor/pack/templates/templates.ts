// What the gallery offers. Each is accepted as it stands.
import type { Kind } from '../../store';
import type { strings } from '../strings';

export type TemplateKind = Exclude<Kind, 'board'>;

export interface Template {
  key: keyof typeof strings.templates;
  /** All but its header. Unset for what the kind's own **New** makes. */
  body?: object;
}

const SCREEN = { w: 1000, h: 560 };
const OVER_LAVA = { floor: 'deadly', start: { x: 40, up: 80, w: 140 } };

const LEVELS: Template[] = [
  {
    key: 'blank',
    body: { reference: SCREEN, start: { x: 80, up: 0 }, steps: [{ rise: 56, gap: 64, w: 140 }] },
  },
  { key: 'steps' },
  {
    key: 'resize',
    body: {
      reference: { w: 760, h: 460 },
      window: { w: 1040, h: 520 },
      levers: ['resize'],
      ...OVER_LAVA,
      steps: [
        { rise: 40, gap: 60, w: 120 },
        { rise: 40, gap: 80, w: 120, edge: 'right' },
        { rise: 50, gap: 50, w: 120, edge: 'right' },
      ],
    },
  },
  {
    key: 'schemes',
    body: {
      reference: SCREEN,
      levers: ['scheme'],
      ...OVER_LAVA,
      steps: [
        { rise: 40, gap: 70, w: 130, scheme: 'dark' },
        { rise: 40, gap: 70, w: 130, scheme: 'light' },
        { rise: 40, gap: 70, w: 130, scheme: 'dark' },
        { rise: 40, gap: 60, w: 120 },
      ],
    },
  },
  {
    key: 'turn',
    body: {
      reference: { w: 900, h: 620 },
      startScheme: 'light',
      levers: ['turn-standing'],
      ...OVER_LAVA,
      segments: [
        {
          designedFor: 0,
          steps: [
            { rise: 20, gap: 70, w: 150 },
            { rise: -20, gap: 80, w: 150 },
            { rise: 30, gap: 70, pivot: true },
          ],
        },
        {
          designedFor: 3,
          steps: [
            { catch: true, w: 110 },
            { rise: 50, gap: 60, w: 90, orb: true },
            { rise: 50, gap: 50, w: 100 },
          ],
        },
      ],
    },
  },
  {
    key: 'moving',
    body: {
      reference: SCREEN,
      ...OVER_LAVA,
      steps: [
        { rise: 20, gap: 64, w: 120, motion: { dx: 44, period: 3 } },
        { rise: 30, gap: 64, w: 120 },
        { rise: 30, gap: 40, w: 100, motion: { dy: 36, period: 3 } },
        { rise: 36, gap: 40, w: 140 },
      ],
    },
  },
  {
    key: 'scrolling',
    body: {
      reference: { w: 3000, h: 560 },
      scroll: SCREEN,
      ...OVER_LAVA,
      steps: [40, 50, -30, 40, 50, -60, -40, 50, 40, 50, 30].map((rise, at) => ({
        rise,
        gap: 70,
        w: 180,
        ...(at % 4 === 3 && { checkpoint: true }),
      })),
    },
  },
];

const THEMES: Template[] = [
  {
    key: 'plain',
    body: {
      seed: 1,
      palette: { surface: ['#7fa6a0', '#5f8494'] },
      layers: [{ type: 'gradient', id: 'wash', colors: ['#9cc0b4', '#557a92'] }],
    },
  },
  { key: 'stone' },
  {
    key: 'embers',
    body: {
      seed: 7,
      palette: { surface: ['#7d716c', '#5e5450'], glow: '#e0641e' },
      material: { roughness: 0.85, metalness: 0 },
      layers: [
        { type: 'noise', id: 'ash', colors: ['#000000', '#ffffff'], blend: 'soft-light', opacity: 0.5 },
        { type: 'cracks', id: 'cracks', count: 14, color: '$glow' },
      ],
      night: { palette: { glow: '#ff8a2a' } },
    },
  },
  {
    key: 'timber',
    body: {
      seed: 3,
      palette: { surface: ['#dcb088', '#c99a72'], rings: '#6a3a20', move: '#0d5c3a', push: '#7a1010' },
      material: { roughness: 0.6, metalness: 0 },
      layers: [
        { type: 'grain', id: 'grain', count: 26, colors: '$rings', opacity: 0.6, angle: 20 },
        { type: 'pores', id: 'pores', count: 700, color: '$rings', stretch: 12, angle: 20, opacity: 0.4 },
      ],
    },
  },
];

const SKINS: Template[] = [
  {
    key: 'polished',
    body: {
      seed: 1,
      material: { roughness: 0.15, clearcoat: 1 },
      black: { stops: ['#5d6fb8', '#222c66', '#090d26'] },
      white: { stops: ['#ffffff', '#f4e9ee', '#c4a9b6'] },
    },
  },
  { key: 'clouded' },
  {
    key: 'speckled',
    body: {
      seed: 1,
      material: { roughness: 0.7 },
      black: {
        stops: ['#7a5a48', '#3d281e', '#170d08'],
        layers: [{ type: 'dust', id: 'pale-flecks', count: 160, color: '#f0d9b5', radius: [3, 9] }],
      },
      white: {
        stops: ['#f6fffb', '#d9f0ea', '#93b8b2'],
        layers: [{ type: 'dust', id: 'dark-flecks', count: 160, color: '#5a4032', radius: [3, 9] }],
      },
    },
  },
];

export const TEMPLATES: Record<TemplateKind, Template[]> = { level: LEVELS, theme: THEMES, skin: SKINS };
