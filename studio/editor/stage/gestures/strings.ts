import { translated } from '../../../views/language';

export const strings = translated('editor/stage/gestures', {
  start: 'Start',
  goal: 'Goal',
  solid: 'Solid',
  step: (number: number) => `Step ${number}`,
  catchIsFixed: 'A catch hangs beside its pivot: move the pivot, and it follows.',
  startIsKept: 'Every level needs its start.',
  goalIsKept: 'Every level needs a goal. Drag it to another place instead.',
  pivotIsKept: 'The next segment turns on this pivot, so it has to stay.',
  turnKeepsItsOrder: 'A pivot and its catch make a quarter turn, so they keep their place in the order.',
  noPlaceInTurn: 'No step can go between a pivot and its catch.',
});
