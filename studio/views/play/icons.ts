// Strokes on a grid of 24.
const STROKES = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  jump: 'M12 19V6M5.5 12L12 5.5l6.5 6.5',
  rewind: 'M11 6.5v11L3.5 12zM20.5 6.5v11L13 12z',
  retry: 'M19.5 13a7.5 7.5 0 1 1-2.5-6.600L20 9M20 4v5h-5',
  turnLeft: 'M11 11h9v9h-9zM16 7V6.5A2.5 2.5 0 0 0 13.5 4H10a4 4 0 0 0-4 4v5M3 10l3 3 3-3',
  turnRight: 'M13 11H4v9h9zM8 7V6.5A2.5 2.5 0 0 1 10.5 4H14a4 4 0 0 1 4 4v5M21 10l-3 3-3-3',
  scheme: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zv17M12 8h7M12 12h8M12 16h7',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12',
  muted: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5',
  remix: 'M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  brokenLink: 'M10 7l1.5-1.5a5 5 0 0 1 7 7L17 14M14 17l-1.5 1.5a5 5 0 0 1-7-7L7 10M4 4l2 2M20 20l-2-2',
};

export type IconName = keyof typeof STROKES;

const SVG = 'http://www.w3.org/2000/svg';

export function strokedIcon(strokes: string): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('class', 'pp-icon');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', strokes);
  return svg;
}

export const icon = (name: IconName): SVGElement => strokedIcon(STROKES[name]);
