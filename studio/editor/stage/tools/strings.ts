import { translated } from '../../../views/language';

const FLOORS = ['the bottom', 'the left wall', 'the ceiling', 'the right wall'];

export const strings = translated('editor/stage/tools', {
  palette: 'Palette',
  tools: {
    select: { title: 'Select', description: 'Select, move and resize what is there.' },
    step: { title: 'Step', description: 'A platform on the path. It joins the path where it fits best.' },
    solid: {
      title: 'Wall or side platform',
      description: 'Drag out a rectangle. One that touches a side of the window is pinned to it.',
    },
    goal: { title: 'Another goal', description: 'A second way out. Touching any goal wins.' },
    eraser: { title: 'Eraser', description: 'Takes a mechanic off a block, or removes an extra.' },
  },
  variant: (title: string, choice: string) => `${title}: ${choice}`,
  onSelection: 'The selection has this. Enter takes it off.',
  plan: {
    put: (mechanic: string, block: string) => `${mechanic} on ${block}`,
    platform: (mechanic: string) => `Side platform with ${mechanic}`,
    block: (kind: string, mechanic: string) => `${kind} with ${mechanic}`,
    step: (number: number) => `New step ${number}`,
    takeOff: (mechanic: string, block: string) => `Take ${mechanic} off ${block}`,
    remove: (block: string) => `Remove ${block}`,
  },
  done: {
    put: (mechanic: string, block: string) => `Put ${mechanic} on ${block}.`,
    placed: (title: string) => `Placed: ${title}. The arrow keys move it.`,
    takenOff: (mechanic: string, block: string) => `Took ${mechanic} off ${block}.`,
    removed: (block: string) => `Removed ${block}.`,
  },
  refusal: {
    has: (block: string, mechanic: string) => `${block} already has ${mechanic}. The eraser takes it off.`,
    cannotTake: (block: string, mechanic: string) => `${block} cannot take ${mechanic}.`,
    nothingToErase: 'There is no mechanic to take off here.',
    noUprightPath: 'No part of the path is upright in this view. Select a step to turn to its quarter.',
    noRoomForStep:
      'There is no room for a step after this one. Select another, or place it with the pointer.',
  },
  armed: {
    place: 'Click to place it. Shift keeps the tool, and Esc puts it down.',
    draw: 'Click to place it, or drag to draw it. Shift keeps the tool, and Esc puts it down.',
    erase: 'Click what should go. Shift keeps the tool, and Esc puts it down.',
    touch: 'Tap the level to use it.',
  },
  keys: {
    select: 'Select tool',
    step: 'Step tool',
    solid: 'Wall tool',
    eraser: 'Eraser',
    mechanics: 'The palette’s first nine mechanics',
    apply: 'Use the tool on the selection',
  },

  toolbar: {
    back: 'Back to editing',
    escape: 'Esc',
    windowSize: (size: string) => `Window size: ${size}`,
    referenceSize: 'Reference size',
    makeReference: 'Make this the reference size',
    makeReferenceHelp: 'The path is laid out and measured in it.',
    makeOpening: 'Open the level at this size',
    makeOpeningHelp: 'Players start from it, with the resize lever.',
    turnView: 'Turn the view',
    showRoute: "Show the solver's route",
    showHidden: 'Show hidden blocks and how far blocks travel',
    light: 'Preview the light scheme',
    dark: 'Preview the dark scheme',
  },
  sizes: {
    reference: 'Reference',
    opening: 'As it opens',
    solved: 'As the solver ran it',
    smallest: 'Smallest',
    small: 'Small',
    tall: 'Tall',
    laptop: 'Laptop',
    largest: 'Largest',
  },

  levers: {
    title: 'Levers',
    button: (count: number) => (count === 0 ? 'Levers: none' : `Levers: ${count} on`),
    about: 'What a player may do to the world, and so what the solver may.',
    notWithPanes: 'A level with two panes cannot be resized or turned.',
    panesNeedOneSize: 'Two panes need a level that does not scroll, turn or resize.',
    notWhileScrolling: 'A level that scrolls cannot be resized.',
    resize: { title: 'Choose the window', description: 'Pick any size before the run.' },
    drag: {
      title: 'Resize while playing',
      description: 'Drag the frame during the run too, at a hand’s speed.',
    },
    scheme: { title: 'Switch light and dark', description: 'Blocks of one scheme come and go with it.' },
    'turn-standing': {
      title: 'Turn while standing',
      description: 'Quarter turns on the ground only, so that no run flies past the path.',
    },
    turn: { title: 'Turn anywhere', description: 'Quarter turns in mid-air too.' },
    panes: {
      title: 'Move a second window',
      description: 'The level is seen through two panes, and crossed only where they touch.',
    },
    world: 'World',
    deadlyFloor: { title: 'Deadly floor', description: 'Touching the bottom of the window kills.' },
    opensLight: { title: 'Opens in the light', description: 'Otherwise it opens in the dark scheme.' },
  },

  panes: {
    move: { first: 'Move the first pane', second: 'Move the second pane' },
    resize: { first: 'Resize the first pane', second: 'Resize the second pane' },
    travels: 'Travels with the pane',
  },

  turns: {
    title: 'Quarter turns',
    add: { left: 'Add a turn onto the left wall', right: 'Add a turn onto the right wall' },
    addHelp: 'Ends the path with a pivot and a new segment.',
    segment: (number: number) => `Edit segment ${number} upright`,
    floor: (quarter: number) => `Its floor is ${FLOORS[quarter]}.`,
    remove: (first: number, last: number) =>
      first === last ? `Remove segment ${first}` : `Remove segments ${first} to ${last}`,
    removeLast: 'Remove the last quarter turn',
    noRoom:
      'There is no room for that turn after the last step. Try the other wall, or move the step away from the edge.',
  },

  pins: {
    title: 'Pins',
    about: 'What it keeps its distance to when the window is resized.',
    nothingSelected: 'Select a step or an extra to pin it to a side of the window.',
    axis: { x: 'Across', y: 'Up and down' },
    x: { start: 'Left', centre: 'Centre', end: 'Right', stretch: 'Stretch' },
    y: { start: 'Top', centre: 'Centre', end: 'Bottom', stretch: 'Stretch' },
    to: {
      left: 'Pin to the left',
      right: 'Pin to the right',
      top: 'Pin to the top',
      bottom: 'Pin to the bottom',
    },
    stretchHelp: 'With Shift, it stretches between both sides.',
    releaseHelp: 'Press again to let go of this side.',
  },

  handles: {
    path: (mechanic: string) => `${mechanic}: far end of the path`,
    pathValue: (dx: number, dy: number) => `${dx} px across, ${dy} px down`,
    push: (mechanic: string) => `${mechanic}: direction and strength`,
    carried: (mechanic: string) => `${mechanic}: drag to place it freely`,
  },
  ruler: {
    minW: 'Narrowest window in which it exists',
    maxW: 'Widest window in which it exists',
    minH: 'Lowest window in which it exists',
    maxH: 'Tallest window in which it exists',
    noLimit: 'No limit',
    w: (px: number) => `Width ${px}`,
    h: (px: number) => `Height ${px}`,
  },
  ghosts: {
    light: 'Only in the light',
    dark: 'Only in the dark',
    minW: (px: number) => `Needs width ≥ ${px}`,
    maxW: (px: number) => `Needs width ≤ ${px}`,
    minH: (px: number) => `Needs height ≥ ${px}`,
    maxH: (px: number) => `Needs height ≤ ${px}`,
    other: 'Not in this window',
  },
});
