// Letters and digits only: chat programs read `_` and `-` as markup, or drop them from the end of a link.

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** Five bytes fit a double exactly, and take seven digits. */
const GROUP_BYTES = 5;
const GROUP_DIGITS = 7;

export function numberToDigits(value: number, width: number): string {
  let digits = '';
  for (let rest = value; digits.length < width; rest = Math.floor(rest / 62))
    digits = DIGITS[rest % 62] + digits;
  return digits;
}

export function digitsToNumber(digits: string): number {
  let value = 0;
  for (const digit of digits) value = value * 62 + DIGITS.indexOf(digit);
  return value;
}

export function bytesToDigits(bytes: Uint8Array): string {
  let digits = '';
  for (let at = 0; at < bytes.length; at += GROUP_BYTES) {
    const group = bytes.subarray(at, at + GROUP_BYTES);
    const value = group.reduce((sum, byte) => sum * 256 + byte, 0);
    digits += numberToDigits(value, Math.ceil((group.length * GROUP_DIGITS) / GROUP_BYTES));
  }
  return digits;
}

export function digitsToBytes(digits: string): Uint8Array {
  const bytes = new Uint8Array(Math.floor((digits.length * GROUP_BYTES) / GROUP_DIGITS));
  for (let from = 0, to = 0; from < digits.length; from += GROUP_DIGITS, to += GROUP_BYTES) {
    let value = digitsToNumber(digits.slice(from, from + GROUP_DIGITS));
    for (let at = Math.min(to + GROUP_BYTES, bytes.length) - 1; at >= to; at--) {
      bytes[at] = value % 256;
      value = Math.floor(value / 256);
    }
  }
  return bytes;
}
