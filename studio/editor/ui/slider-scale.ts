import { clamp } from '../../engine/maths/geometry';

export interface Bounds {
  minimum: number;
  maximum: number;
  isWhole?: boolean;
}

/** Between a value and its place on a track, from 0 to 1. */
export interface Scale {
  placeOf(value: number): number;
  /** A round number, within the bounds. */
  valueAt(place: number): number;
  /** The next value that way, which differs even where a step of the track would not reach another. */
  next(value: number, steps: number): number;
}

const STEPS = 100;

/** Curved for a wide range, whose small values would otherwise share one pixel. */
export function scaleFor({ minimum, maximum, isWhole }: Bounds): Scale {
  const span = maximum - minimum;
  const isGeometric = minimum > 0 && maximum / minimum >= 30;
  const power = minimum === 0 && maximum >= 40 ? 2 : 1;
  const [low, ratio] = [Math.log(minimum), Math.log(maximum / minimum)];

  function placeOf(value: number): number {
    const within = clamp(value, minimum, maximum);
    return isGeometric ? (Math.log(within) - low) / ratio : ((within - minimum) / span) ** (1 / power);
  }
  function valueAt(place: number): number {
    if (place <= 0 || place >= 1) return place <= 0 ? minimum : maximum;
    const exact = isGeometric ? Math.exp(low + place * ratio) : minimum + span * place ** power;
    const isCurved = isGeometric || power > 1;
    const size = isCurved ? Math.max(exact, isGeometric ? minimum : 1) : span / 4;
    const digits = isWhole ? 0 : clamp(1 - Math.floor(Math.log10(size)), 0, 10);
    const round = Number((isCurved && exact >= 100 ? Number(exact.toPrecision(2)) : exact).toFixed(digits));
    return clamp(round || 0, minimum, maximum);
  }
  function next(value: number, steps: number): number {
    let place = placeOf(value) + steps / STEPS;
    while (place > 0 && place < 1 && (valueAt(place) - value) * steps <= 0) place += Math.sign(steps) / STEPS;
    return valueAt(place);
  }
  return { placeOf, valueAt, next };
}
