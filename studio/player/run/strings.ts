import { translated } from '../../views/language';

export const strings = translated('player/run', {
  title: 'Send my run',
  help: 'Send this link to the level’s author. It plays your run in their studio, move for move. It holds the run and the level, and nothing about you.',
  link: 'Link to your run',
  copy: 'Copy link',
  copied: 'Copied',
  copyByHand: 'The link is selected. Copy it from there.',
  share: 'Share…',
  close: 'Close',
  flaws: {
    resized: 'The window changed size during this run, so it cannot be replayed. Play again at one size.',
    'from-step': 'This run did not begin at the start, so it cannot be replayed.',
    edited: 'The level changed during this run, so it cannot be replayed.',
    'too-long': 'This run is too long to send. Play again from the start.',
  },
  tooLarge: 'This level and its run are too large for a link.',
  lost: 'The run was not recorded. Play again from the start.',
});
