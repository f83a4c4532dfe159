import type { Translation } from '../../translation';

export default {
  theme: 'Tema',
  noTheme: 'Ninguno',
  themeIs: (name) => `Tema: ${name}`,
} satisfies Translation<'editor/stage'>;
