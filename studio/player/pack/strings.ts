import { translated } from '../../views/language';

export const packStrings = translated('player/pack', {
  groups: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    impossible: 'Impossible',
    level: 'Levels',
    board: 'Boards',
  },
  board: 'Board',
  start: 'Play',
  resume: 'Continue',
  next: 'Next',
  toList: 'Back to the list',
  done: 'Done',
  best: (time: string) => `Best time: ${time}`,
  progress: (done: number, total: number) => `${done} of ${total} done`,
  allDone: 'All done. Well played!',
  notFound: (address: string) => `There is no “${address}” in this pack.`,
  notKept: 'This browser keeps nothing for this file, so your progress lasts until you close it.',
  forget: 'Forget my progress',
  undo: 'Bring my progress back',
  licence: (terms: string) => `Licence: ${terms}.`,
  madeWith: 'Made with Playproof. To edit it, drop this file on the studio.',
});
