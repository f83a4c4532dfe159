import type { Translation } from '../../translation';

export default {
  zoom: 'Zoom',
  zoomIn: 'Zoom avant',
  zoomOut: 'Zoom arrière',
  zoomToFit: 'Tout afficher',
  zoomToSelection: 'Zoom sur la sélection',
  zoomToActual: 'Zoom à 100 %',
  percent: (zoom) => `${zoom} %`,
  zoomMenu: (zoom) => `Zoom : ${zoom} %`,
  nothingSelected: 'Sélectionnez quelque chose pour zoomer dessus.',
  playersScreen: (width, height) => `Écran du joueur, ${width} × ${height}`,
  pan: 'Déplacer la vue',
  panByHand: 'Maintenir et faire glisser pour déplacer la vue',
  keys: { control: 'Ctrl', shift: 'Maj', space: 'Espace' },
} satisfies Translation<'editor/stage/camera'>;
