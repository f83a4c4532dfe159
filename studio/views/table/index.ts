// A board to play, in plain DOM: the studio, the player and the projector share it.
export type * from './contract';
export { TABLE_PARTS } from './contract';
export { paintForView } from './painting';
export { projectorViewOf } from './projector/address';
export { mountProjector } from './projector/projector';
export { mountTable } from './table';
