import { translated } from '../../views/language';

export const strings = translated('editor/language', {
  command: 'Language…',
  switchTo: (name: string) => `Language: ${name}`,
  title: 'Language',
  reloads: 'The studio reloads to change its language. Your work is kept, but the undo history ends.',
  saving: 'Saving your changes first…',
  unsaved: 'Some changes could not be saved, and a reload would lose them. Save or download them first.',
  cancel: 'Cancel',
  confirm: 'Switch and reload',
});
