// Levels in which to try a mechanic, or an audit or an exporter, when no sample shows it.
import type { Extra, LevelDocument } from '../../level/document';
import type { Registry } from '../../registry/registry';
import { plainValue } from './values';

export const PLAIN_LEVEL: LevelDocument = {
  kind: 'level',
  version: 1,
  id: 'trial',
  reference: { w: 1000, h: 560 },
  start: { x: 80, up: 0 },
  steps: [
    { rise: 56, gap: 64, w: 140 },
    { rise: 48, gap: 60, w: 140 },
    { rise: 60, gap: 58 },
  ],
};

/** With the mechanic on two blocks, since some work only in pairs. */
export function arenaFor(key: string, written: unknown, { mechanics }: Registry): LevelDocument {
  const { block, on = ['solid'] } = mechanics.get(key)!;
  const own = { [key]: written };
  const steps = PLAIN_LEVEL.steps!;
  if (!block && on.includes('solid'))
    return { ...PLAIN_LEVEL, steps: steps.map((step, at) => (at < 2 ? { ...step, ...own } : step)) };

  const kind = block ? key : (on[0] ?? 'solid');
  const host = mechanics.get(kind);
  const { w, h } = host?.block?.size ?? { w: 32, h: 32 };
  const extraAt = (x: number, up: number): Extra => ({
    kind,
    rect: { ay: 1, ox: x, oy: -up - h, ow: w, oh: h },
    ...(host && { [kind]: plainValue(host.params) }),
    ...own,
  });
  return block?.onStep
    ? { ...PLAIN_LEVEL, steps: steps.with(1, { ...steps[1], ...own }), extras: [extraAt(150, 0)] }
    : { ...PLAIN_LEVEL, extras: [extraAt(150, 0), extraAt(420, 104)] };
}
