import { clamp } from '../../../../engine/maths/geometry';
import type { Random } from '../../../../engine/maths/random';
import type { LayerParam } from '../../../../engine/registry/layer';
import { placeAt, type Pair } from '../handles/grips';

/** At the full amount: how many times larger or smaller a length or a count gets, and how far the rest move. */
const MOST_FACTOR = 2.6;
const MOST_DEGREES = 70;
const MOST_SHARE = 0.35;
const MOST_PX = 110;

/** A value near `value`, within what its parameter allows. What has no "near", such as a choice, stays. */
export function variedParam(
  key: string,
  param: LayerParam,
  value: unknown,
  random: Random,
  amount: number,
): unknown {
  const swing = (): number => random.between([-amount, amount]);
  if (param.type === 'point' || param.type === 'path') {
    // A path moves as a whole: its shape is the author's drawing.
    const [dx, dy] = [swing() * MOST_PX, swing() * MOST_PX];
    const moved = ([x, y]: Pair): Pair => placeAt([x + dx, y + dy]);
    return param.type === 'point' ? moved(value as Pair) : (value as Pair[]).map(moved);
  }
  if (param.type !== 'number' && param.type !== 'integer' && param.type !== 'range') return value;

  const { minimum = -Infinity, maximum = Infinity, unit } = param;
  const by = swing();
  const varied = (number: number): number => {
    // An end of the range is a choice in itself: no warp, no cut, every direction.
    if (number === maximum || (number === minimum && key !== 'count')) return number;
    const loose =
      unit === '°'
        ? number + by * MOST_DEGREES
        : maximum - minimum <= 1
          ? number + by * MOST_SHARE
          : number * MOST_FACTOR ** by;
    const isWhole = param.type === 'integer' || unit === '°' || Math.abs(loose) >= 10;
    return clamp(isWhole ? Math.round(loose) : Number(loose.toPrecision(2)), minimum, maximum) + 0;
  };
  return Array.isArray(value) ? value.map(varied) : varied(value as number);
}
