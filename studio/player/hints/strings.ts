import type { Effort } from './rungs';
import { translated } from '../../views/language';

function duration(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [minutes && `${minutes} min`, rest && `${rest} s`].filter(Boolean).join(' ');
}

export const hintStrings = translated('player/hints', {
  title: 'Hints',
  paused: 'The game is paused',
  close: 'Back to the game',
  headings: ['What is in play', 'What each does', 'What to try'],
  opensAfter: ({ seconds, deaths }: Effort) =>
    `Opens after another ${duration(seconds)} of play, or ${deaths} more ${deaths === 1 ? 'death' : 'deaths'}.`,
  opensLater: 'Opens later.',
  ready: (rung: number, count: number) => `Hint ${rung} of ${count} is ready.`,
  readyLabel: 'Hints: a new one is ready',
  follows: 'This follows the window: look again once you have changed it.',

  levers: {
    resize: {
      title: 'Resizing',
      hint: 'Everything keeps its distance to a side of the window, so moving an edge can open or close a gap.',
    },
    drag: {
      title: 'Dragging',
      hint: 'You can move an edge in mid-run. What is pinned to it moves too, and can carry or push you.',
    },
    scheme: { title: 'Light and dark', hint: 'You can switch between them at any time, in the air too.' },
    panes: {
      title: 'Two windows',
      hint: 'You cross only where the two windows touch. The second can be moved, and carries what stands in it.',
    },
    anywhere: {
      title: 'Quarter turns',
      hint: 'A turn makes a side of the window the floor. It works in the air too.',
    },
    standing: {
      title: 'Quarter turns',
      hint: 'A turn makes a side of the window the floor. It works only while you stand.',
    },
  },
  basics: [
    { title: 'Running', hint: 'A jump keeps the speed of your run, so a run-up takes you further.' },
    { title: 'Jumping', hint: 'The longer you hold jump, the higher you go.' },
  ],
  deadlyFloor: { title: 'Deadly floor', hint: 'A fall to the bottom of the window ends the run.' },

  subjects: {
    start: 'The start',
    step: 'A platform',
    pickup: 'Something to collect',
    goal: 'The goal',
    gate: 'Something',
  },
  faults: {
    absent: 'is missing',
    outside: 'is beyond the edge',
    far: 'is a long way from the nearest foothold',
    covered: 'is covered up',
    shut: 'may bar the way',
  },
  amounts: ['', 'a little ', '', 'much '],
  across: ['narrower', 'wider'],
  down: ['shorter', 'taller'],
  resize: (changes: string[]) => `Make the window ${changes.join(' and ')}.`,
  atThisSize: (what: string) => `${what} at this size.`,
  onItsSide: 'With the window on its side, the Width and Height sliders are swapped.',
  scheme: (to: string) => `Switch to ${to}.`,
  inTheScheme: (what: string, scheme: string) => `${what} in the ${scheme}.`,
  turns: { 1: 'the window left', 2: 'the window upside down', 3: 'the window right' },
  turnNow: (how: string) => `Turn ${how}.`,
  turnLater: (how: string) => `When the path runs out, turn ${how}.`,
  turnWhy: 'Some platforms are laid for another floor.',
  turnStanding: 'You must be standing to turn.',
  drag: { action: 'Drag an edge in mid-run.', why: 'No one size seems to suit the whole path.' },
  alternate: {
    action: 'Switch between light and dark as you go.',
    why: 'Each has a part of the way that the other lacks.',
  },
  explore: { resize: 'Try a very different size of window.', scheme: 'Switch between light and dark.' },
  exploreWhy: 'Something in this level is not here now.',
  try: {
    panes:
      'Move the second window until it touches the first, step in, and move it again to see what else is out there.',
    resize: 'Keep to about this size, and nudge an edge where a jump or a passage feels tight.',
    drag: 'Drag an edge in mid-run, and watch what moves with it.',
    scheme: 'Switch between light and dark where you are stuck.',
    turn: 'Turn the window where you are stuck, and see what becomes a floor.',
  },
  tryWhy: 'Nothing seems to be missing as the window is now.',
  collect: { action: 'Look for what is left to collect.', why: 'The goal stays shut until you have it all.' },
  technique: {
    action: 'Take a run-up, jump from the very edge, and hold jump for the full height.',
    why: 'After a miss, hold Rewind to try that one jump again.',
  },
});
