// Declarations that many layer types share.
import type { Range } from 'playproof/plugin';

interface Numeric<Type extends string, Value = number> {
  type: Type;
  description: string;
  default: Value;
  minimum: number;
  maximum: number;
  unit?: string;
}

export const number = (
  description: string,
  fallback: number,
  minimum: number,
  maximum: number,
  unit?: string,
): Numeric<'number'> => ({ type: 'number', description, default: fallback, minimum, maximum, unit });

export const count = (description: string, fallback: number, maximum: number): Numeric<'integer'> => ({
  ...number(description, fallback, 1, maximum),
  type: 'integer',
});

export const share = (description: string, fallback: number): Numeric<'number'> =>
  number(description, fallback, 0, 1);

export const angle = (fallback: number): Numeric<'number'> =>
  number('The way that it runs, clockwise from level.', fallback, -180, 180, '°');

export const spread = (fallback: number): Numeric<'number'> =>
  number('How far each may turn from that angle.', fallback, 0, 180, '°');

export const warp = (fallback: number): Numeric<'number'> =>
  number('How far noise pushes it out of shape.', fallback, 0, 200, 'px');

export const lengths = (
  description: string,
  fallback: Range,
  minimum: number,
  maximum: number,
): Numeric<'range', Range> => ({
  type: 'range',
  description,
  default: fallback,
  minimum,
  maximum,
  unit: 'px',
});

export const colors = (
  description: string,
  fallback: string | readonly string[],
): { type: 'colors'; description: string; default: string | readonly string[] } => ({
  type: 'colors',
  description,
  default: fallback,
});

export const EACH_ITS_OWN = 'Each takes a colour from along this list.';
