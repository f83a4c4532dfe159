import type { Translation } from '../../translation';
import { percent } from '../grammar';

export default {
  zoom: 'Zoom',
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  zoomToFit: 'Ver todo',
  zoomToSelection: 'Ajustar a la selección',
  zoomToActual: `Zoom al ${percent(1)}`,
  percent: (zoom) => percent(zoom / 100),
  zoomMenu: (zoom) => `Nivel de zoom: ${percent(zoom / 100)}`,
  nothingSelected: 'Selecciona algo para acercarte.',
  playersScreen: (width, height) => `Pantalla del jugador, ${width} × ${height}`,
  pan: 'Desplazar el escenario',
  panByHand: 'Mantener y arrastrar para desplazar',
  keys: { control: 'Ctrl', shift: 'Mayús', space: 'Espacio' },
} satisfies Translation<'editor/stage/camera'>;
