// Math.sin and its kin differ between JavaScript engines in the last bits. These use only + − × ÷, which
// IEEE 754 fixes exactly, so a run replays the same on every machine.

/** A whole turn, in radians. */
export const TAU = 2 * Math.PI;

/** Sine of an angle in radians. */
export function sin(angle: number): number {
  const halfTurns = Math.floor(angle / Math.PI + 0.5);
  // π in three parts, the first two short enough that their products with a whole number are exact.
  const x =
    angle -
    halfTurns * 3.1415926218032837 -
    halfTurns * 3.1786509424591713e-8 -
    halfTurns * 1.2246467991473532e-16;
  const z = x * x;
  const tail = 1 / 39916800 - z * (1 / 6227020800 - z * (1 / 1307674368000 - z * (1 / 355687428096000)));
  const sine = x - x * z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * (1 / 362880 - z * tail))));
  return halfTurns & 1 ? -sine : sine;
}

/** Cosine of an angle in radians. */
export const cos = (angle: number): number => sin(angle + Math.PI / 2);

function wholePower(base: number, exponent: number): number {
  let result = 1;
  let square = base;
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result *= square;
    square *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

/** e to the power `x`. */
export function exp(x: number): number {
  if (x > 709.78) return Infinity;
  if (x < -708) return 0;
  const doublings = Math.trunc(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let sum = 1;
  for (let term = 18; term > 0; term--) sum = 1 + (sum * rest) / term;
  return sum * wholePower(2, doublings);
}

/** Natural logarithm. */
export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  if (x === Infinity) return x;
  let doublings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; doublings++) rest /= 2;
  for (; rest < Math.SQRT1_2; doublings--) rest *= 2;
  const ratio = (rest - 1) / (rest + 1);
  let sum = 0;
  for (let odd = 23; odd > 0; odd -= 2) sum = 1 / odd + sum * ratio * ratio;
  return 2 * ratio * sum + doublings * Math.LN2;
}

/** `base` to the power `exponent`. */
export const pow = (base: number, exponent: number): number =>
  Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
