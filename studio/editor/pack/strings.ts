import { translated } from '../../views/language';

const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

const documents = (count: number): string => counted(count, 'document', 'documents');

export const strings = translated('editor/pack', {
  cancel: 'Cancel',
  undo: 'Undo',
  rename: {
    title: (name: string) => `Rename ${name}`,
    name: 'Name',
    id: 'Id',
    confirm: 'Rename',
    noName: 'Give it a name.',
    badId: 'Use lower-case letters, digits and hyphens, starting with a letter.',
    longId: (most: number) => `Use at most ${most} characters.`,
    takenId: (holder: string) => `“${holder}” has this id already.`,
    willFollow: (count: number) =>
      count === 1
        ? '1 document names this id, and will follow.'
        : `${count} documents name this id, and will follow.`,
    followed: (count: number, id: string) =>
      count === 1 ? `1 document now names “${id}”.` : `${count} documents now name “${id}”.`,
    failed: 'It could not be renamed.',
    broken: 'Its JSON does not parse. Fix that first.',
  },
  gallery: { title: 'New from a template', kind: 'Kind of document' },
  templates: {
    blank: { name: 'Blank', help: 'A start and a goal, and room for the rest.' },
    steps: { name: 'Three steps', help: 'A short climb, ready to be dragged about.' },
    resize: { name: 'Resize puzzle', help: 'The far bank follows the window’s edge.' },
    schemes: { name: 'Light and dark', help: 'Half of the path exists in each scheme.' },
    turn: { name: 'Quarter turn', help: 'Turn the room, and the wall is the floor.' },
    moving: { name: 'Moving platforms', help: 'A ferry and a lift, over lava.' },
    scrolling: { name: 'Long run', help: 'Three screens wide, with checkpoints.' },
    plain: { name: 'Plain', help: 'One soft gradient to build on.' },
    stone: { name: 'Veined stone', help: 'Clouds and veins, from a palette.' },
    embers: { name: 'Embers', help: 'Cracks that glow brighter by night.' },
    timber: { name: 'Timber', help: 'Grain and pores, on a slant.' },
    polished: { name: 'Polished', help: 'Two glossy colours, and no layers.' },
    clouded: { name: 'Clouded', help: 'One layer, shared by both sides.' },
    speckled: { name: 'Speckled', help: 'Each side has flecks of its own.' },
  },
  settings: {
    title: 'Pack settings',
    broken: 'pack.json does not parse. Fix it in your text editor, and the settings come back.',
    auditsHelp: 'A level that fails one of these is rejected, here and by playproof check.',
    unknownAudit: 'No audit of this name is loaded.',
    plugins: (count: number) =>
      count === 0 ? 'This pack has none.' : `This pack has ${counted(count, 'plugin', 'plugins')}.`,
    managePlugins: 'Manage plugins…',
    physics: (count: number) =>
      count === 0
        ? 'Its levels use the default physics.'
        : `${counted(count, 'setting differs', 'settings differ')} from the default.`,
    tunePhysics: 'Tune the physics…',
  },
  zip: {
    notMade: 'The zip could not be made.',
    notAZip: 'It is not a zip file, or its end is missing.',
    damaged: (path: string) => `“${path}” is damaged.`,
    locked: (path: string) => `“${path}” needs a password.`,
    unknownMethod: (path: string) =>
      `“${path}” is compressed in a way that the studio cannot read. Zip it again with Deflate.`,
    climbsOut: (path: string) => `“${path}” leads out of the pack’s folder.`,
    twice: (path: string) => `“${path}” is in it twice.`,
    fileTooLarge: (path: string, megabytes: number) =>
      `“${path}” is past the limit of ${megabytes} MB for one file.`,
    tooLarge: (megabytes: number) => `It is past the limit of ${megabytes} MB for a pack.`,
    tooMany: (most: number) => `It is past the limit of ${most.toLocaleString('en')} files.`,
    nothing: 'It holds no level, board, theme, skin or plugin.',
  },
  playable: {
    foreign: 'It is a web page, but not a playable file from Playproof. Only those hold documents to edit.',
    damaged:
      'The documents inside it are damaged or cut short. Download it again, or ask its author for a new copy.',
    tooNew: (version: number, newest: number) =>
      `It is a playable file of version ${version}, and this studio reads up to version ${newest}. Open it in a newer Playproof.`,
  },
  arrival: {
    title: (name: string) => `Open “${name}”`,
    holds: (count: number) => `It holds ${documents(count)}.`,
    plugins: (count: number) => `It also holds ${counted(count, 'plugin', 'plugins')}:`,
    runPlugins: 'Run its plugins',
    runPluginsHelp:
      'Plugins are code, and run in a sandbox. Otherwise they arrive switched off, and you can read them first under Plugins.',
    leftOut: (paths: string[], count: number) =>
      `Left out, as not text or not Playproof’s: ${paths.join(', ')}${count > paths.length ? ` and ${count - paths.length} more` : ''}.`,
    guessed: (paths: string[], count: number) =>
      `Read as Latin-1, so check the accents: ${paths.join(', ')}${count > paths.length ? ` and ${count - paths.length} more` : ''}.`,
    add: 'Add to this pack',
    openAsNew: 'Open as a new pack',
    added: (count: number) => `Added ${documents(count)}.`,
    held: (count: number) => `${documents(count)} ${count === 1 ? 'was' : 'were'} here already.`,
  },
});
