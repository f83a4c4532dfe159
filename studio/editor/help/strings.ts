import { translated } from '../../views/language';

export const strings = translated('editor/help', {
  shortcuts: 'Keyboard shortcuts',
  takeTour: 'Take the tour',
  sections: {
    anywhere: 'Anywhere',
    stage: 'On the stage',
    tools: 'Tools',
    view: 'Looking around',
    lists: 'In the lists',
    playing: 'Playing',
    json: 'In the JSON',
  },
  keys: { space: 'Space', escape: 'Esc' },
  does: {
    nextPanel: 'Go to the next panel',
    run: 'Run',
    jump: 'Jump',
    rewind: 'Rewind, while held',
    retry: 'Retry',
    scheme: 'Flip light and dark',
    turn: 'Turn the window',
    resize: 'Resize the window',
    stop: 'Stop',
    complete: 'Complete',
    nextProblem: 'Go to the next problem',
    find: 'Find',
    leave: 'Let Tab leave the editor',
  },
  tour: {
    title: 'Tour',
    welcome: 'New to Playproof?',
    offer: 'See where everything is. It takes a minute.',
    skip: 'Skip',
    back: 'Back',
    next: 'Next',
    done: 'Start building',
    progress: (stop: number, stops: number) => `${stop} of ${stops}`,
    stops: {
      stage: {
        title: 'Build on the stage',
        text: 'Drag a platform to move it, and double-click to add one. Drop ice, spikes and orbs from the palette.',
      },
      verdict: {
        title: 'Every edit is proved',
        text: 'A solver plays the level as you edit. If it cannot finish, it says why, and offers fixes that it has proved.',
      },
      inspector: {
        title: 'Fine-tune here',
        text: 'Whatever is selected has a form. Drag a label to scrub its number. The JSON is there if you want it.',
      },
      documents: {
        title: 'Your pack',
        text: 'Levels, boards, themes and skins, each with its verdict. Everything is saved as you go.',
      },
      play: {
        title: 'Play it, then share it',
        text: 'A link carries the whole level, so a friend needs nothing but a browser.',
      },
    },
  },
});
