import type { Finding, Size } from 'playproof/plugin';

export const flag = (name: string, pointer: string, cause: string, fix: string): Finding => ({
  code: `audit/${name}`,
  severity: 'warning',
  pointer,
  cause,
  fix,
});

export const sizeLabel = ({ w, h }: Size): string => `${w}×${h}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (items: readonly string[], joint = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
