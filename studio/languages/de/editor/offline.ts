import type { Translation } from '../../translation';

export default {
  newVersion: 'Eine neue Version von Playproof ist bereit.',
  newVersionHelp: 'Sie startet, sobald alle Playproof-Tabs geschlossen sind oder du hier neu lädst.',
  reload: 'Neu laden',
} satisfies Translation<'editor/offline'>;
