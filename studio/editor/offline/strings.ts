import { translated } from '../../views/language';

export const strings = translated('editor/offline', {
  newVersion: 'A new version of Playproof is ready.',
  newVersionHelp: 'It starts once all its tabs are closed, or when you reload from here.',
  reload: 'Reload',
});
