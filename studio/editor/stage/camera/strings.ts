import { translated } from '../../../views/language';

export const strings = translated('editor/stage/camera', {
  zoom: 'Zoom',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomToFit: 'Zoom to fit',
  zoomToSelection: 'Zoom to selection',
  zoomToActual: 'Zoom to 100%',
  percent: (percent: number) => `${percent}%`,
  zoomMenu: (percent: number) => `Zoom level: ${percent}%`,
  nothingSelected: 'Select something to zoom to.',
  playersScreen: (width: number, height: number) => `Player’s screen, ${width} × ${height}`,
  pan: 'Pan the stage',
  panByHand: 'Hold, and drag to pan',
  keys: { control: 'Ctrl', shift: 'Shift', space: 'Space' },
});
