import { icon as levelIcon } from '../../play/icons';

// Strokes on a grid of 24.
const STROKES = {
  first: 'M6 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M9 6v12M15 6v12',
  undo: 'M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11',
  anticlockwise: 'M4.5 13a7.5 7.5 0 1 0 2.5-6.6L4 9M4 4v5h5',
  clockwise: 'M19.5 13a7.5 7.5 0 1 1-2.5-6.6L20 9M20 4v5h-5',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  camera: 'M3.5 7h12v10h-12zM15.5 11l5-3v8l-5-3',
  sliders: 'M4 8h9M17 8h3M4 16h3M11 16h9M15 5.5v5M9 13.5v5',
  projector: 'M3.5 5h17v11h-17zM12 16v4M8 20h8',
  expand: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
};

export type IconName = keyof typeof STROKES | 'sound' | 'muted';

export function icon(name: IconName): SVGElement {
  if (name === 'sound' || name === 'muted') return levelIcon(name);
  const svg = levelIcon('left');
  svg.firstElementChild!.setAttribute('d', STROKES[name]);
  return svg;
}
