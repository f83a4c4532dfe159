import { translated } from '../../../views/language';

export const strings = translated('editor/review/run', {
  name: 'tester’s run',
  outcomes: {
    won: (time: string) => `Won in ${time}`,
    'dead-fall': (time: string) => `Fell after ${time}`,
    'dead-spike': (time: string) => `Hit a hazard after ${time}`,
    'dead-crush': (time: string) => `Crushed after ${time}`,
    playing: (time: string) => `Stopped after ${time}`,
  },
  seconds: (seconds: number) => `${seconds.toFixed(2)} s`,
  heading: (level: string, outcome: string) => `A tester’s run on “${level}”. ${outcome}.`,
  standings: {
    same: 'Your level is as the tester played it.',
    changed: 'Your level has changed since, so the run is played on the tester’s version.',
    absent: 'This pack does not hold the level.',
  },
  added: 'This pack did not hold the level, so the tester’s version was added.',
  onDesk: 'See it on the desk',
  watchAgain: 'Watch again',
  failed: 'The tester’s run cannot be played.',
  noStage: 'The level did not open on the stage. Mend its errors, then open the link again.',
  badRun: {
    cause: (why: string) => `The run in this link is not valid: ${why}`,
    fix: 'Ask the tester to send it again.',
  },
});
