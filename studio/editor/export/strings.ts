import { translated } from '../../views/language';

export const strings = translated('editor/export', {
  title: (name: string) => `Export “${name}”`,
  format: 'Format',
  fromPlugin: (name: string) => `From the plugin “${name}”`,
  loading: 'Fetching the formats…',
  notListed: 'The built-in formats could not be fetched. Check that the studio is still being served.',
  none: 'No format takes this kind of document. A plugin can add one.',
  window: {
    label: 'Window size',
    help: 'Blocks are fixed where they are in a window of this size.',
    w: 'Width',
    h: 'Height',
    reset: 'Back to the level’s own size',
    range: (least: string, most: string) => `Use whole numbers, from ${least} to ${most}.`,
  },
  sketch: (size: string) => `The level’s blocks at ${size}`,
  working: 'Exporting…',
  files: 'Files',
  zipped: (count: number) => `${count} files, in one zip`,
  notes: 'What this format does not hold',
  failed: 'The export failed, and no file was made.',
  again: 'Try again',
  download: 'Download',
  downloaded: (name: string) => `Downloaded ${name}`,
  stop: 'Stop',
  close: 'Close',
  share: {
    label: 'For other tools',
    help: 'Tiled, LDtk, 3D models, textures, and the formats of your plugins.',
    action: 'Export…',
  },
});
