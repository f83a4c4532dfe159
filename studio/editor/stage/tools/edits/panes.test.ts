import { expect, test } from 'vitest';
import { outlineLevel } from '../../../../engine/level/describe';
import { build, extra, level } from '../../../../engine/level/levels.fixtures';
import { layPath } from '../../../../engine/level/path';
import { edited } from '../../gestures/levels.fixtures';
import { movePane, resizePane, switchPanes } from './panes';

test.each([0, 80, 470, 520, 960])(
  'the lever gives a level that starts at %i two sound panes, and takes them away',
  (x) => {
    const plain = level({ start: { x } });
    const paned = edited(plain, switchPanes(plain, true));
    expect(paned.levers).toEqual(['panes']);
    expect(outlineLevel(build(paned)).findings).toEqual([]);
    expect(edited(paned, switchPanes(paned, false))).toEqual(plain);
  },
);

test('the second pane takes its blocks along, leaves the others, and stays in the level', () => {
  const before = level({
    levers: ['panes'],
    panes: { first: { x: 0, y: 300, w: 300, h: 260 }, second: { x: 400, y: 300, w: 300, h: 260 } },
    steps: [{ gap: 250, rise: 60, pane: true }, { gap: 200 }],
    extras: [extra('solid', 420, 400, 40, 14, { pane: true }), extra('solid', 500, 400, 40, 14)],
  });
  const after = edited(before, movePane(before, 'second', { x: 30, y: -9999 }));
  expect(after.panes.second).toMatchObject({ x: 430, y: 0 });
  expect(after.extras.map(({ rect }) => [rect.ox, rect.oy])).toEqual([
    [450, 100],
    [500, 400],
  ]);
  expect(layPath(after).steps.map(({ rect }) => [rect.x, rect.y])).toEqual([
    [480, 200],
    [770, 500],
  ]);
  expect(edited(before, resizePane(before, 'first', { x: -999, y: 999 })).panes.first).toMatchObject({
    w: 160,
    h: 260,
  });
  expect(JSON.stringify(edited(before, switchPanes(before, false)))).not.toContain('pane');
});
