export const strings = {
  next: 'Next level',
  noSuchLevel: 'This address names no level',
};
