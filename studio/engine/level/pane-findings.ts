// The builder's rules for a level with two panes.
import { error, warning, type Finding } from '../finding';
import { sizeLabel, type Rect } from '../maths/geometry';
import { resolveAnchor } from './anchor';
import type { BuiltLevel } from './build';
import type { Lever } from './document';
import { PLAYER } from './physics';

/** These reshape or turn the one window that other levels have. */
export const NOT_WITH_PANES: readonly Lever[] = ['resize', 'drag', 'turn', 'turn-standing'];

export const holds = (outer: Rect, { x, y, w, h }: Rect): boolean =>
  x >= outer.x && y >= outer.y && x + w <= outer.x + outer.w && y + h <= outer.y + outer.h;

function withoutPanes({ source, path }: BuiltLevel): Finding[] {
  const lever = source.levers?.indexOf('panes') ?? -1;
  if (lever >= 0) {
    const cause = 'The "panes" lever moves a second pane, and this level has none.';
    const fix = 'Add "panes", with a "first" and a "second" rectangle, or take the lever out.';
    return [error('level/no-panes', `/levers/${lever}`, cause, fix)];
  }
  return [
    ...path.steps.flatMap(({ step, pointer }) => (step.pane ? pointer : [])),
    ...(source.extras ?? []).flatMap(({ pane }, index) => (pane ? `/extras/${index}` : [])),
  ].map((pointer) =>
    warning(
      'level/no-effect',
      `${pointer}/pane`,
      'There is no second pane for this block to travel with.',
      'Add "panes" and its lever, or remove "pane".',
    ),
  );
}

export function paneFindings(built: BuiltLevel): Finding[] {
  const { source, blocks, spawn } = built;
  const { panes, reference, levers = [] } = source;
  if (!panes) return withoutPanes(built);
  const findings: Finding[] = [];
  const conflict = (pointer: string, deed: string, what: string): void => {
    const cause = `A level with two panes cannot ${deed}.`;
    findings.push(error('level/panes-conflict', pointer, cause, `Remove ${what}, or "panes".`));
  };
  const outside = (pointer: string, cause: string, fix: string): void => {
    findings.push(error('level/outside-pane', pointer, cause, fix));
  };

  if (source.scroll) conflict('/scroll', 'scroll', '"scroll"');
  levers.forEach((lever, index) => {
    if (NOT_WITH_PANES.includes(lever))
      conflict(`/levers/${index}`, lever.startsWith('turn') ? 'be turned' : 'be resized', `"${lever}"`);
  });
  for (const name of ['first', 'second'] as const)
    if (!holds({ x: 0, y: 0, ...reference }, panes[name])) {
      const cause = `The ${name} pane reaches past the edge of the ${sizeLabel(reference)} level.`;
      const fix = 'Move it in, make it smaller, or enlarge "reference".';
      findings.push(error('level/outside-window', `/panes/${name}`, cause, fix));
    }
  if (!holds(panes.first, { ...resolveAnchor(spawn, reference), ...PLAYER }))
    outside('/start', 'The player starts outside the first pane.', 'Move the start, or the pane.');
  for (const { travels, anchor, pointer, kind } of blocks)
    if (travels && !holds(panes.second, resolveAnchor(anchor, reference)))
      outside(
        pointer,
        `This ${kind} travels with the second pane, but does not start inside it.`,
        'Move it or the pane, or remove its "pane".',
      );
  return findings;
}
