// What the shell says.
import type { LocalisedText } from '../engine/level/document';
import { counted } from '../engine/wording';
import { language, translated } from '../views/language';

export const LANGUAGE = language;

/** A document's own text, in the studio's language if it has it. */
export const localised = (text: LocalisedText | undefined): string | undefined =>
  typeof text === 'object' ? (text[LANGUAGE] ?? text.en ?? Object.values(text)[0]) : text;

const list = new Intl.ListFormat('en-GB');
const quoted = (names: string[]): string => list.format(names.map((name) => `“${name}”`));

interface KindWords extends Record<
  'title' | 'plural' | 'untitled' | 'share' | 'json' | 'shipped' | 'parts',
  string
> {
  /** The commands whose label names the kind. */
  commands: Record<'duplicate' | 'delete' | 'settings', string>;
}

const kindWords = (noun: string, title: string): KindWords => ({
  title,
  plural: `${title}s`,
  untitled: `Untitled ${noun}`,
  share: `Share this ${noun}`,
  json: `${title} JSON`,
  commands: { duplicate: `Duplicate ${noun}`, delete: `Delete ${noun}`, settings: `${title} settings` },
  shipped: 'Built in',
  parts: 'Layers',
});

export const strings = translated('editor', {
  product: 'Playproof',
  close: 'Close',
  dismiss: 'Dismiss',
  kinds: {
    level: { ...kindWords('level', 'Level'), shipped: 'Examples', parts: 'Steps' },
    board: { ...kindWords('board', 'Board'), shipped: 'Examples', parts: 'Lines' },
    theme: kindWords('theme', 'Theme'),
    skin: kindWords('skin', 'Skin'),
  },
  judgement: {
    accepted: {
      theme: 'Every layer shows, and marbles and hints stand out on it.',
      skin: 'Every layer shows, and the two sides are easy to tell apart.',
    },
    pending: 'Checking…',
    painting: 'Each layer is painted, to see what it changes.',
    line: (line: number) => `line ${line}`,
    warnings: (count: number) => counted(count, 'warning'),
    unlike: (count: number, kind: string) => `unlike ${counted(count, `other ${kind}`)}`,
    alike: (names: string[]) =>
      `So far it looks much like ${quoted(names)}. New colours or layers will set it apart.`,
  },
  boardVerdict: {
    searching: 'Every line is being searched.',
    checking: 'The board is being checked.',
    free: 'free play',
    sound: 'Nothing overlaps, and no cell is cut off.',
    solutions: (count: number) => (count === 1 ? 'one solution' : `${count} solutions`),
    searched: (steps: number) => `${steps.toLocaleString('en')} ${steps === 1 ? 'move' : 'moves'} searched`,
    solvedBy: (title: string, first: string) => `${title}, starting with ${first}.`,
  },
  sharedId: (kind: string, name: string) => ({
    cause: `An older ${kind} of yours, ${name}, has this id too, so whatever names the id gets that one.`,
    fix: 'Give this one an id of its own.',
  }),
  derivedFrom: (name: string) => `${name} variant`,
  copyOf: (name: string) => `${name} copy`,
  verdicts: { accepted: 'Accepted', rejected: 'Rejected', undecided: 'Undecided', pending: 'Proving…' },
  saveStates: {
    saved: 'Saved',
    saving: 'Saving…',
    failed: 'Not saved',
    example: 'Example',
    builtIn: 'Built in',
  },
  saveHelp: {
    saved: 'Saved in this browser. Download it to keep a file.',
    saving: 'Saving in this browser.',
    failed: 'This browser would not store it. Download it to keep your work.',
    example: 'Edit away: your changes are saved in this browser, and you can revert them.',
    builtIn: 'Edit away: your first change makes a copy of your own, and this one stays as it is.',
  },

  commands: {
    newLevel: 'New level',
    generateLevel: 'Generate a level…',
    newBoard: 'New board…',
    newTheme: 'New theme',
    newSkin: 'New skin',
    plugins: 'Plugins…',
    addPlugin: 'Add a plugin…',
    newMechanicPlugin: 'New plugin: mechanic',
    newLayerPlugin: 'New plugin: layer type',
    newRulesetPlugin: 'New plugin: ruleset',
    openFile: 'Open a file…',
    duplicate: 'Duplicate',
    derive: 'Derive a theme from it',
    download: 'Download',
    export: 'Export for other tools…',
    downloadTexture: 'Download the texture as PNG',
    revert: 'Revert example',
    delete: 'Delete',
    undo: 'Undo',
    redo: 'Redo',
    play: 'Play',
    stop: 'Stop',
    share: 'Share',
    view1d: 'View as text',
    view2d: 'View in 2D',
    view3d: 'View in 3D',
    showNight: 'View by night',
    showDay: 'View by day',
    toLight: 'Switch to light',
    toDark: 'Switch to dark',
    followSystem: 'Follow the system’s colours',
    settings: 'Settings',
    showInspector: 'Show the inspector',
    showJson: 'Show the JSON',
    showBoth: 'Show inspector and JSON',
    palette: 'Find a command or document',
  },
  keys: { control: 'Ctrl', shift: 'Shift', enter: 'Enter' },
  auditing: {
    whenAsked: 'Run audits only while their panel is open',
    unasked: 'Run audits after every edit',
  },
  topBar: { menu: 'Menu', view: 'View', '1d': '1D', '2d': '2D', '3d': '3D' },
  palette: { commands: 'Commands', nothing: 'Nothing matches.' },

  panels: {
    documents: 'Documents',
    steps: 'Steps',
    stage: 'Stage',
    inspector: 'Inspector',
    json: 'JSON',
    tabs: 'Panels',
    resize: 'Resize the panels',
  },
  sidebar: {
    drafts: 'Your drafts',
    edited: 'edited',
    broken: 'Needs fixing',
    needsPlugin: 'needs a plugin',
    addExtra: 'Add an extra',
    actions: (name: string) => `Actions for ${name}`,
    stepCount: (count: number) => counted(count, 'step'),
    layerCount: (count: number) => counted(count, 'layer'),
    derived: (id: string) => `from ${id}`,
    noSteps: 'The steps appear here once the text reads as a level.',
  },
  parts: {
    level: 'Level',
    start: 'Start',
    goal: 'Goal',
    solid: 'Solid block',
    extra: 'Extra',
    step: (number: number) => `Step ${number}`,
    severities: { error: 'Has an error', warning: 'Has a warning' },
  },
  inspector: {
    mechanics: 'Mechanics',
    addMechanic: 'Add a mechanic',
    noMechanics: 'None. Add one to change how it behaves.',
    remove: (name: string) => `Remove ${name}`,
    reset: (name: string) => `Reset ${name}`,
    unset: 'Not set',
    world: 'World',
    more: 'More',
    widthLetter: 'W',
    heightLetter: 'H',
    notANumber: (typed: string) => `“${typed}” is not a number.`,
    range: (least: number, most: string) => `From ${least} to ${most}`,
    atLeast: (least: string) => `At least ${least}`,
    atMost: (most: string) => `At most ${most}`,
    byDefault: (value: string) => `Default: ${value}`,
    editInJson: 'Edit in the JSON',
    brokenTitle: 'The JSON does not parse',
    brokenHelp: 'Fix it or undo, and the inspector comes back.',
    foreignTitle: 'Not a level that this studio reads',
    foreignHelp: 'Its kind or version is unknown here, so it is left as it is.',
    showProblem: (line: number) => `Show line ${line}`,
  },
  goToLine: (line: number) => `Go to line ${line}`,
  json: { plain: 'The code editor did not load, so this is plain text.' },

  notices: {
    region: 'Notices',
    deleted: (name: string) => `Deleted “${name}”.`,
    deletedElsewhere: (name: string) => `“${name}” was deleted in another tab.`,
    reverted: (name: string) => `Reverted “${name}”.`,
    forked: (name: string) =>
      `“${name}” was changed in another tab too. Both are kept: yours is now a new draft.`,
    linkOpened: (name: string) => `Opened “${name}” as a draft of your own.`,
    builtInOpened: (name: string) => `Opened “${name}”, which is built in.`,
    carried: (names: string[]) =>
      `${quoted(names)} came with it, and ${names.length === 1 ? 'is' : 'are'} now among your drafts.`,
    carriedInvalid: 'A theme or skin in this link is not valid, so it was left out.',
    copied: (name: string) => `You are now editing “${name}”.`,
    copiedWhy: 'Built-ins stay as they are, so your change went into a copy.',
    imported: (names: string[]) =>
      names.length === 1
        ? `Converted a saved creator theme into ${quoted(names)}.`
        : `Converted ${names.length} saved creator themes.`,
    problems: (problems: { line: number; message: string }[]) =>
      problems
        .slice(0, 3)
        .map(({ line, message }) => `Line ${line}: ${message}`)
        .join(' ') + (problems.length > 3 ? ` And ${problems.length - 3} more.` : ''),
    imageNeedsTheme: 'Open a theme or a skin, then drop the image again to use it there.',
    textureFailed: 'The texture could not be made.',
    mendFirst: 'Its text has errors: mend them first.',
    shareFailed: 'Share did not open. Your work is safe: reload the page, or download the document.',
    notFetched:
      'That part of the studio did not load. Your work is safe: check the connection, and try again.',
    linkFailed: 'This link could not be opened.',
    fileFailed: (name: string) => `“${name}” could not be opened.`,
    fileGuessed: (name: string) => `“${name}” was opened, but check it.`,
    dropHere: 'Drop levels, boards, games, themes, skins or plugins to add them',
    dropImage: 'Drop the image to use it here',
    pluginsNotSaved: (files: string[]) =>
      `${quoted(files)} could not be saved: the storage is full or blocked.`,
    pluginsNotSavedFix: 'Download your work, or delete drafts to make room.',
    runtimeFailed: 'The engine failed on this document, so it has no verdict. Your text is safe.',
    noAnswer: 'Its worker does not answer.',
    startFailed: 'The engine did not start. Your text is safe; reload to try again.',
  },
  crash: {
    title: 'Something went wrong here',
    help: 'Your text is safe.',
    retry: 'Try again',
  },
});
