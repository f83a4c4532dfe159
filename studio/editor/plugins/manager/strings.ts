import type { PluginInfo } from '../../../engine/plugin/module';
import { counted } from '../../../engine/wording';
import { translated } from '../../../views/language';

const PART_NOUNS = {
  mechanics: 'mechanic',
  layers: 'layer type',
  rulesets: 'ruleset',
  audits: 'audit',
  exporters: 'exporter',
} as const;

export const SORTS = Object.keys(PART_NOUNS) as (keyof typeof PART_NOUNS)[];

const list = new Intl.ListFormat('en-GB');

const contents = (info: PluginInfo): string =>
  list.format(
    SORTS.flatMap((sort) => (info[sort].length ? counted(info[sort].length, PART_NOUNS[sort]) : [])),
  ) || 'nothing yet';

export const strings = translated('editor/plugins/manager', {
  partNouns: PART_NOUNS,
  title: 'Plugins',
  empty: 'No plugins yet',
  emptyHelp:
    'A plugin adds mechanics, layer types or rulesets. Drop a .ts or .js file here, or write your own.',
  add: 'Add a file…',
  create: 'New plugin',
  templates: {
    mechanic: ['Mechanic', 'Something that a block of a level does'],
    layer: ['Layer type', 'A pattern for themes and skins'],
    ruleset: ['Ruleset', 'A game for boards'],
  },
  sandboxed: 'Plugins run in a sandbox: no network, no storage.',
  contents,
  loading: 'loading…',
  off: 'off',
  failed: 'does not load',
  lastGood: 'The last version that loaded stays in use until you reload.',
  mend: 'Edit it here to mend it, or add another version of the file.',
  use: (name: string) => `Use ${name}`,
  edit: (name: string) => `Edit ${name}`,
  more: (name: string) => `Actions for ${name}`,
  parts: (name: string) => `What ${name} registers`,
  showAll: (count: number) => `Show all ${count}`,
  download: 'Download',
  remove: 'Remove',
  removed: (file: string) => `Removed “${file}”.`,
  undo: 'Undo',

  publish: 'Give its published address…',
  address: 'Published at',
  addressHelp:
    'Put this very file there. Links then name the address and the hash, and friends can fetch it.',
  badAddress: 'Write the whole address, starting with https://',
  hash: (hash: string) => `SHA-256 ${hash}`,
  stale: 'The source has changed since, so links no longer name this address.',
  republished: 'I have published this version',

  added: (name: string) => `Added the plugin “${name}”.`,
  gives: (info: PluginInfo) => `It has ${contents(info)}.`,
  updated: (file: string) => `Replaced “${file}” with this version.`,
  held: (file: string) => `“${file}” is in the pack already.`,
  tooLarge: (megabytes: number) => `A plugin is one file of at most ${megabytes} MB.`,
  notText: 'It is not text. Save it with the UTF-8 encoding.',
  converted: (file: string) => `“${file}” was not in UTF-8, and has been converted.`,
  convertedHelp: 'To publish it, use the file that the plugin manager downloads.',
});
