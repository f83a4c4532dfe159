import { translated } from '../../views/language';

export const strings = translated('editor/runs', {
  seconds: (seconds: number) => `${seconds.toFixed(1)} s`,
  commands: {
    playFromStep: 'Play from this step',
    keepRun: 'Keep this run as the proof',
    removeRun: 'Remove the stored run',
    growLevel: 'Grow the level to hold its steps',
  },
  play: {
    retry: 'Retry',
    rewind: 'Rewind',
    scheme: 'Scheme',
    turnLeft: 'Turn left',
    turnRight: 'Turn right',
    mute: 'Mute',
    unmute: 'Unmute',
    rates: (fps: number, ups: number) => `${fps} FPS · ${ups} UPS`,
    ratesHelp: 'Frames drawn, and engine updates, each second',
  },
  outcome: {
    'dead-crush': 'Crushed',
    'dead-fall': 'You fell',
    'dead-spike': 'Spiked',
    rewinding: 'Rewinding',
    won: (time: string) => `You won in ${time}`,
    holdToRewind: 'Hold to rewind',
    playAgain: 'Play again',
    tryAgain: 'Try again',
  },
  stage: {
    goToLine: (line: number) => `Go to line ${line}`,
    stale: 'Showing the last good version',
    empty: 'Your level will appear here',
  },
  keep: {
    kept: 'This run is now the level’s proof.',
    replaces: 'It takes the place of the stored run.',
    refused: 'A run cannot prove this level until its errors are mended.',
    broken: 'Mend the level’s text to keep this run.',
    flaws: {
      'from-step': 'Only a run from the start can be kept as the proof.',
      edited: 'The level changed during this run. Play it again to keep a proof.',
      resized:
        'This run cannot be kept: the window was resized on the way, which a proof may do only with the “drag” lever.',
      'too-long': 'This run is too long to keep.',
    },
  },
  brokenRun: {
    yours: 'Your stored run no longer wins',
    other: 'The stored run no longer wins',
    why: 'The level has changed since. Undo, win it again, or remove the run.',
    remove: 'Remove it',
  },
  grow: {
    outside: (step: number) => `Step ${step} is past the edge`,
    willScroll: (size: string) => `The level can grow to ${size}, and scroll.`,
    larger: (size: string) => `The level can grow to ${size}.`,
    largerWindow: (size: string) => `Its reference window can grow to ${size}.`,
    accept: 'Grow the level',
    cannot: {
      window: (size: string) =>
        `A level with a resize lever cannot scroll, and no window is larger than ${size}. Move the step, or take the lever off.`,
      world: (size: string) => `No level is larger than ${size}. Move the step, or double back.`,
      floor: () => 'It is under the floor that the player starts on. Move it up, or raise the start.',
    },
  },
  dismiss: 'Not now',
});
