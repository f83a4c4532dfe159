// The colours of the world, shared by the 2D and the 3D view. A mechanic's own colours are in its look.
import type { Scheme } from '../engine/level/document';
import type { Paint } from '../engine/registry/look';

/** Every colour is `#rrggbb`, so that a view may append an alpha. */
export interface Palette {
  /** From the zenith to the horizon. */
  sky: readonly [string, string, string, string];
  /** The sun, or the moon. */
  sun: string;
  cloud: string;
  /** Ranges of hills, from the furthest to the nearest. */
  ridges: readonly [string, string, string, string];
  /** A plain solid block, and the solid floor. `top` is the turf on it. */
  solid: { body: string; shade: string; top: string; topLight: string };
  /** The deadly floor. */
  lava: { body: string; crest: string };
  goal: { frame: string; shut: string; open: string; light: string };
  player: { body: string; shade: string; ink: string; scarf: string; ghost: string };
  /** What is still to collect. */
  prize: string;
  dust: string;
  /** Thin lines that must show against the sky. */
  line: string;
  marks: { wins: string; fails: string; selected: string };
}

export const PALETTES: Record<Scheme, Palette> = {
  dark: {
    sky: ['#0f1030', '#232055', '#54326f', '#b4587a'],
    sun: '#ffe9cf',
    cloud: '#8a5c9e',
    ridges: ['#573673', '#3c2a62', '#29204e', '#1a1638'],
    solid: { body: '#7572b4', shade: '#524e90', top: '#4fd1ad', topLight: '#b2f7d9' },
    lava: { body: '#f0314f', crest: '#ffc15e' },
    goal: { frame: '#e9e2fb', shut: '#37306b', open: '#ffc24d', light: '#fff6d6' },
    player: { body: '#fff8ee', shade: '#e0d2e6', ink: '#1c1638', scarf: '#ff6b4a', ghost: '#a5ecff' },
    prize: '#ffd257',
    dust: '#e4dcff',
    line: '#dcd6ff',
    marks: { wins: '#6ff0b8', fails: '#ff6f87', selected: '#8fc2ff' },
  },
  light: {
    sky: ['#8fcbdc', '#c4e2df', '#fbe9cd', '#ffd2a6'],
    sun: '#fffbea',
    cloud: '#ffffff',
    ridges: ['#f3c5ab', '#e6b4a2', '#cfa39d', '#b08f98'],
    solid: { body: '#68517a', shade: '#4a385d', top: '#3fb37f', topLight: '#a6e88f' },
    lava: { body: '#e0263f', crest: '#ffc14d' },
    goal: { frame: '#4a385d', shut: '#9a86a8', open: '#ffb02e', light: '#fff8dc' },
    player: { body: '#fffaf2', shade: '#e8d8dc', ink: '#33254a', scarf: '#f2502f', ghost: '#2b7fd0' },
    prize: '#ffb81f',
    dust: '#ffffff',
    line: '#4a385d',
    marks: { wins: '#0b8a5c', fails: '#d81f45', selected: '#1f66e5' },
  },
};

/** How the world looks in one scheme. */
export interface Outfit {
  palette: Palette;
  /** A theme's material as a seamless square about mid-grey, to lay over a colour in hard light. */
  grain?: HTMLCanvasElement;
}

/** Views tell one from another by identity. */
export type Dressing = Record<Scheme, Outfit>;

export const UNDRESSED: Dressing = { light: { palette: PALETTES.light }, dark: { palette: PALETTES.dark } };

/** How a thing takes the grain: how strongly, from 0 to 1, and after how many px it repeats. */
export interface Weave {
  strength: number;
  tile: number;
}

/** The further off, the fainter. Each range has a scale of its own, so that the pattern breaks at its crest. */
export const WEAVES = {
  solid: { strength: 1, tile: 240 },
  sky: { strength: 0.13, tile: 1100 },
  ridges: [
    { strength: 0.3, tile: 440 },
    { strength: 0.36, tile: 520 },
    { strength: 0.36, tile: 380 },
    { strength: 0.4, tile: 470 },
  ],
} satisfies Record<string, Weave | Weave[]>;

export const colourOf = (paint: Paint, scheme: Scheme): string =>
  typeof paint === 'string' ? paint : paint[scheme];
