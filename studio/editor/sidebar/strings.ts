// What the list of documents says, and the labels of the pack's commands.
import { translated } from '../../views/language';

const counted = (count: number, one: string, many: string): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const strings = translated('editor/sidebar', {
  commands: {
    newFromTemplate: 'New from a template…',
    rename: 'Rename…',
    moveUp: 'Move up in the pack',
    moveDown: 'Move down in the pack',
    packSettings: 'Pack settings…',
    publish: 'Publish…',
    downloadPack: 'Download the pack as a zip',
    openPack: 'Open a zipped pack…',
  },
  keys: { rename: 'Rename the document in the list', delete: 'Delete the document in the list' },
  packMenu: (name: string) => `${name}: settings and zip`,
  search: 'Search documents',
  searchHint: 'Name, mechanic, verdict…',
  clearSearch: 'Clear the search',
  results: 'Search results',
  found: (count: number) => `${counted(count, 'document matches', 'documents match')}.`,
  nothingMatches: (typed: string) => `Nothing matches “${typed}”`,
  searchHelp: 'Try a name, an id, a mechanic such as “ice”, a tier such as “easy”, or “rejected”.',
  shipped: {
    level: 'Example levels',
    board: 'Example boards',
    theme: 'Built-in themes',
    skin: 'Built-in skins',
  },
  drag: (name: string) => `Move ${name}`,
  tally: {
    label: 'Verdicts in this pack',
    accepted: (count: number) => `${count} accepted`,
    rejected: (count: number) => `${count} rejected`,
    undecided: (count: number) => `${count} undecided`,
    pending: (count: number) => `${count} to check`,
  },
  emptyPack: 'Your pack is empty. Drop files or a zip here.',
  emptyList: {
    level: 'This pack has no levels yet.',
    board: 'This pack has no boards yet.',
    theme: 'This pack has no themes yet.',
    skin: 'This pack has no skins yet.',
  },
  dropHelp: 'A folder, a zip or a playable HTML file works too.',
  startFromTemplate: 'Start from a template',
  more: (count: number) => `${counted(count, 'more document', 'more documents')}. Type to narrow the list.`,
  stillNamed: (names: string[], count: number) =>
    count > names.length
      ? `${count} documents still name it, such as “${names[0]}”.`
      : `${new Intl.ListFormat('en-GB').format(names.map((name) => `“${name}”`))} still ${count === 1 ? 'names' : 'name'} it.`,
});
