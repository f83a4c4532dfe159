import type { Translation } from '../../translation';

export default {
  theme: 'Thema',
  noTheme: 'Ohne',
  themeIs: (name) => `Thema: ${name}`,
} satisfies Translation<'editor/stage'>;
