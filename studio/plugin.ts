// The `playproof/plugin` entry: all that a plugin may import.
export { TAU, cos, exp, log, pow, sin } from './engine/maths/elementary';
export { defineMechanic } from './engine/registry/mechanic';
export { definePlugin } from './engine/registry/plugin';

export type { Physics } from './engine/level/physics';
export type { Point, Rect, Size } from './engine/maths/geometry';
export type { Attachment, Block, Game, LevelWindow, Slot } from './engine/registry/game';
export type { Animation, Look, Material, Paint, Shape } from './engine/registry/look';
export type { Mechanic } from './engine/registry/mechanic';
export type { ParamSchema } from './engine/registry/param-schema';
export type { Plugin } from './engine/registry/plugin';
