// The 2D board: plain canvas, with no React.
export { paintMarble } from './marble';
export { mountFlatBoard } from './mount';
export { SAMPLE_BOARD } from './sample';
export { mountFlatTable } from './mount-table';
