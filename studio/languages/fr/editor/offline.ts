import type { Translation } from '../../translation';

export default {
  newVersion: 'Une nouvelle version de Playproof est prête.',
  newVersionHelp: 'Elle démarrera une fois tous ses onglets fermés, ou si vous rechargez ici.',
  reload: 'Recharger',
} satisfies Translation<'editor/offline'>;
