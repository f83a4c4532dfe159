// The three colours of the quick mode. The surface runs from the first to the second, and the gutter from the
// first to the third.
import type { JsonEdit } from '../../../engine/document/edit';
import type { Scope } from './stack';

export type QuickColors = Record<'from' | 'to' | 'gutter', string>;

export function setQuickColor(
  scope: Scope,
  colors: QuickColors,
  key: keyof QuickColors,
  value: string,
): JsonEdit[] {
  const { from, to, gutter }: QuickColors = { ...colors, [key]: value };
  const roles = {
    ...(key !== 'gutter' && { surface: [from, to] }),
    ...(key !== 'to' && { gutter: [from, gutter] }),
  };
  return Object.entries(roles).map(([role, stops]) => ({
    op: 'set',
    pointer: `${scope}/palette/${role}`,
    value: stops,
  }));
}
