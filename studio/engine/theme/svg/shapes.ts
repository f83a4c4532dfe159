// Marks and gradients as SVG's own shapes.
import { colorAt, type Color } from '../../maths/color';
import { TEXTURE_SIZE, type Gradient, type Mark } from '../../registry/drawing';
import { ribbonOf, shiftsOf } from '../paint/outline';
import { rampStops } from '../paint/ramp-raster';
import { element, paintOf, rounded, square, type Attributes, type Definitions } from './markup';

const traced = (points: readonly number[]): string => `M${points.map((value) => rounded(value)).join(' ')}`;

function shapeOf(mark: Mark): [name: string, attributes: Attributes] | undefined {
  if (mark.type === 'bitmap') {
    const { x, y, size, angle, src } = mark;
    const transform = angle !== 0 && `rotate(${angle} ${x} ${y})`;
    return [
      'image',
      { x: x - size / 2, y: y - size / 2, width: size, height: size, transform, 'xlink:href': src },
    ];
  }
  const fill = paintOf('fill', mark.color);
  if (mark.type === 'disc') return ['circle', { cx: mark.x, cy: mark.y, r: Math.max(0, mark.r), ...fill }];
  if (mark.type === 'area')
    return ['path', { d: mark.rings.map((ring) => `${traced(ring)}Z`).join(''), ...fill }];
  const { points, width, color } = mark;
  if (typeof width !== 'number') return ['path', { d: `${traced(ribbonOf(points, width))}Z`, ...fill }];
  return width > 0
    ? ['path', { d: traced(points), fill: 'none', ...paintOf('stroke', color), 'stroke-width': width }]
    : undefined;
}

export function marksMarkup(marks: readonly Mark[], tile: boolean, definitions: Definitions): string {
  let markup = '';
  for (const mark of marks) {
    const shape = mark.type === 'bitmap' || mark.color[3] > 0 ? shapeOf(mark) : undefined;
    if (!shape) continue;
    const shifts = shiftsOf(mark, tile);
    if (shifts.length === 1 && shifts[0][0] === 0 && shifts[0][1] === 0) markup += element(...shape);
    else {
      const href = `#${definitions.add(...shape)}`;
      for (const [x, y] of shifts) markup += element('use', { 'xlink:href': href, x, y });
    }
  }
  return markup;
}

/** SVG lets a transparent stop lend its hue, and the painter does not: between unlike alphas it needs more stops. */
function stopsOf(colors: readonly Color[]): string {
  const ramp = rampStops(colors);
  const isEven = ramp.every((color) => color[3] === ramp[0][3]);
  const isOneHue = ramp.every((color) => color.slice(0, 3).join() === ramp[0].slice(0, 3).join());
  const last = (ramp.length - 1) * (isEven || isOneHue ? 1 : 16);
  const stop = (_: unknown, at: number): string =>
    element('stop', {
      offset: String(rounded(at / last, 10_000)),
      ...paintOf('stop-color', colorAt(ramp, at / last)),
    });
  return Array.from({ length: last + 1 }, stop).join('');
}

/** It reaches `margin` past the texture, for a blur to draw on. */
export function gradientMarkup(
  gradient: Gradient,
  tile: boolean,
  definitions: Definitions,
  margin = 0,
): string {
  const { shape, colors, reflect } = gradient;
  const [[x1, y1], [x2, y2]] = [gradient.from, gradient.to];
  const common = { gradientUnits: 'userSpaceOnUse', spreadMethod: reflect === true && 'reflect' };
  const length = Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
  const fill =
    shape === 'radial'
      ? definitions.url(
          'radialGradient',
          { ...common, cx: x1, cy: y1, r: Math.max(length, 0.01) },
          stopsOf(colors),
        )
      : definitions.url(
          'linearGradient',
          { ...common, x1, y1, x2, y2 },
          stopsOf(length > 0 ? colors : [rampStops(colors)[0], rampStops(colors)[0]]),
        );
  if (shape === 'linear' || !tile) return element('rect', { ...square(margin), fill });

  // Tiled, each point takes its colour from the nearest copy of the centre.
  const [x, y] = [x1 - TEXTURE_SIZE / 2, y1 - TEXTURE_SIZE / 2];
  const shifts = (start: number): number[] =>
    [0, 1].map((next) => (next - Math.ceil(start / TEXTURE_SIZE)) * TEXTURE_SIZE);
  const copy = (dx: number, dy: number): string =>
    element('rect', {
      ...square(),
      x,
      y,
      fill,
      transform: `translate(${dx} ${dy})`,
      'shape-rendering': 'crispEdges',
    });
  return shifts(x)
    .flatMap((dx) => shifts(y).map((dy) => copy(dx, dy)))
    .join('');
}
