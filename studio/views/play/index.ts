export { createGameSurface } from './surface';
export type { GameSurface, Mode, PlayRuntime, SurfaceOptions, SurfaceStatus, ViewKind } from './contract';
export type { Lens } from './frame/placement';
export type { Control } from './input/controls';
export type { KeyLabels } from './input/keyboard';
