import type { Translation } from '../../translation';
import { percent } from '../grammar';

export default {
  zoom: 'Zoom',
  zoomIn: 'Vergrößern',
  zoomOut: 'Verkleinern',
  zoomToFit: 'Alles einpassen',
  zoomToSelection: 'Auf Auswahl zoomen',
  zoomToActual: 'Auf 100 % zoomen',
  percent: (zoom) => percent(zoom / 100),
  zoomMenu: (zoom) => `Zoomstufe: ${percent(zoom / 100)}`,
  nothingSelected: 'Wähl etwas aus, um darauf zu zoomen.',
  playersScreen: (width, height) => `Bildschirm des Spielers, ${width} × ${height}`,
  pan: 'Bühne verschieben',
  panByHand: 'Halten und ziehen zum Verschieben',
  keys: { control: 'Strg', shift: 'Umschalt', space: 'Leertaste' },
} satisfies Translation<'editor/stage/camera'>;
