import type { Translation } from '../../translation';

export default {
  theme: 'Thème',
  noTheme: 'Aucun',
  themeIs: (name) => `Thème : ${name}`,
} satisfies Translation<'editor/stage'>;
