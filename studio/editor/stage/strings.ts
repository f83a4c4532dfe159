import { translated } from '../../views/language';

export const strings = translated('editor/stage', {
  theme: 'Theme',
  noTheme: 'None',
  themeIs: (name: string) => `Theme: ${name}`,
});
