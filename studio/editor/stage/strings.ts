export const strings = {
  theme: 'Theme',
  noTheme: 'None',
  themeIs: (name: string) => `Theme: ${name}`,
};
