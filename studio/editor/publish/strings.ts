import { translated } from '../../views/language';

const counted = (count: number, one: string): string => `${count} ${one}${count === 1 ? '' : 's'}`;

export const strings = translated('editor/publish', {
  title: (name: string) => `Publish “${name}”`,
  checking: 'Checking every document…',
  preparing: 'Painting the themes and building the player…',
  failed: 'The pack could not be prepared, so nothing was made.',
  notFetched: (path: string) => `${path} could not be fetched. Check that the studio is still being served.`,
  again: 'Try again',
  empty: {
    title: 'This pack has no level or board yet',
    help: 'The examples are not part of it, even once edited. Copy one in, or start your own.',
    copy: (name: string) => `Copy “${name}” into the pack`,
  },
  blocked: (count: number) => `${counted(count, 'thing')} to mend before publishing`,
  onlyAccepted: 'Every document must be accepted, and every level must pass the audit “slow”.',
  blockers: 'What blocks the pack',
  more: (count: number) => `And ${counted(count, 'more problem')}.`,
  unnamed: 'A document with no name',
  open: 'Open',
  packSettings: 'Pack settings',
  managePlugins: 'Manage plugins',
  plugin: (name: string) => `The plugin “${name}”`,
  pluginStates: {
    missing: 'The pack needs it, and it is not loaded here.',
    off: 'The pack needs it, and it is switched off.',
    broken: 'It does not load. Mend it, or remove it.',
  },
  repeatedId: {
    cause: (id: string, owner: string) => `The id ${id} is repeated: “${owner}” has it too.`,
    fix: 'Give each document its own.',
  },
  notThere: {
    cause: (path: string) => `${path} is listed, and there is no such file.`,
    fix: 'Correct its path, or remove it.',
  },
  requiredAudit: (fix: string, audit: string) => `${fix} Publishing requires the audit ${audit}.`,
  ready: (levels: number, boards: number) =>
    `${[levels && counted(levels, 'level'), boards && counted(boards, 'board')].filter(Boolean).join(' and ')} accepted`,
  preview: { title: 'The pack, as a player sees it', screen: 'Screen', desktop: 'Desktop', phone: 'Phone' },
  file: {
    title: 'One file',
    help: 'The page in the preview. It plays offline, and opens for editing when dropped on a studio.',
    action: 'Download the HTML file',
  },
  site: {
    title: 'Website',
    help: 'A catalogue and a page for each level, in four languages. Unzip it on any static host.',
    address: 'Where it will be hosted',
    addressHelp: 'Optional, for the sitemap and link previews.',
    invalid: 'That is not a web address.',
    action: 'Download the site as a zip',
    building: 'Building the site…',
    failed: 'The site could not be built, so nothing was downloaded.',
  },
});
