export const STRINGS = {
  map: 'Map. Arrow keys pan, + and − zoom, and 0 shows it all.',
};
