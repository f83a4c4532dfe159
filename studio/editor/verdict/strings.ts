import { translated } from '../../views/language';

type Lever = 'resize' | 'pane' | 'scheme' | 'turn';

const DEEDS = {
  pane: 'moving the second pane',
  resize: 'resizing the window',
  scheme: 'switching the scheme',
  turn: 'turning the window',
};
const list = new Intl.ListFormat('en-GB');

export const strings = translated('editor/verdict', {
  bar: 'Verdict',
  problems: {
    title: 'Problems',
    none: 'No problems',
    empty: 'No problems.',
    counts: (errors: number, warnings: number) =>
      `Problems: ${errors} ${errors === 1 ? 'error' : 'errors'}, ${warnings} ${warnings === 1 ? 'warning' : 'warnings'}`,
    more: (count: number) => `And ${count} more.`,
    error: 'error',
    warning: 'warning',
  },
  scrubber: {
    winning: {
      watch: 'Watch the winning run',
      pause: 'Pause the winning run',
      time: 'Time in the winning run',
    },
    closest: {
      watch: 'Watch the closest attempt',
      pause: 'Pause the closest attempt',
      time: 'Time in the closest attempt',
    },
    named: {
      watch: (name: string) => `Watch the ${name}`,
      pause: (name: string) => `Pause the ${name}`,
      time: (name: string) => `Time in the ${name}`,
    },
  },
  facts: {
    run: (time: string) => `${time} run`,
    byAuthor: 'played by hand',
    stored: 'stored',
    storedFails: 'the stored run fails',
    window: (size: string) => `at ${size}`,
    light: 'light scheme',
    dark: 'dark scheme',
    getsThrough: 'though a run gets through',
    failsAtStep: (step: number) => `fails at step ${step}`,
    failsAtStart: 'fails at the start',
    failsAtGoal: 'fails at the goal',
    failsAtExtra: (name: string) => `fails at the ${name.toLowerCase()}`,
    line: (line: number) => `line ${line}`,
  },
  pending: 'The solver is playing the level.',
  solved: 'The solver played it to the goal.',
  solvedWith: (levers: Lever[]) =>
    `The solver won it by ${list.format(levers.map((lever) => DEEDS[lever]))}.`,
  byAuthor: 'The author’s own run, stored in the level, was replayed and won.',
  stored: 'The run stored in the level was replayed and won.',
  storedFails: 'The stored run no longer wins, but the solver found another.',
  failed: (reason: string) => `The check failed: ${reason}`,
});
