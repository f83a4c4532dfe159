export { BoardInspector, BoardTrail } from './BoardInspector';
export { BoardParts } from './BoardParts';
