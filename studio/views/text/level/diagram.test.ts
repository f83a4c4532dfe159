import { describe, expect, it } from 'vitest';
import { extra, openLevel, roomWith } from '../../canvas/scenes.fixtures';
import { textOf } from '../sheet';
import { levelDiagramOf, levelText } from './diagram';

const LEDGE = { x: 96, y: 140, w: 80, h: 14 };

function pictureOf(level, more = {}, ...actions) {
  const session = openLevel(level);
  let { scene, current } = session.update();
  for (const action of actions) ({ scene = scene, current } = session.act(action));
  return { scene, snapshot: current, events: [], seconds: 0, ...more };
}
const rowsOf = (picture) => levelDiagramOf(picture).lines.map(textOf);
const having = (picture, effect) =>
  levelDiagramOf(picture)
    .lines.flat()
    .filter(({ style }) => style?.effects?.split(' ').includes(effect))
    .map(({ text }) => text);

describe('a level as text', () => {
  it.each([
    ['solid', '_'],
    ['deadly', '~'],
  ])('shows a %s floor under a camera, when that looks low enough', (floor, glyph) => {
    const level = { ...roomWith([]), reference: { w: 3000, h: 960 }, scroll: { w: 640, h: 400 }, floor };
    const seesFloor = (y) =>
      rowsOf(pictureOf(level, { sight: { x: 1500, y, w: 640, h: 400 } })).some((row) =>
        row.includes(glyph.repeat(20)),
      );
    expect([seesFloor(560), seesFloor(0)]).toEqual([true, false]);
  });

  it('stands the player, a hazard and the goal on what holds them', () => {
    const extras = [
      extra('solid', { x: 96, y: 196, w: 80, h: 14 }),
      extra('spike', { x: 200, y: 224, w: 48, h: 16 }),
    ];
    const level = roomWith(extras, { goal: { ox: 128, oy: 162, ow: 26, oh: 34 } });
    expect(levelText(pictureOf(level))).toBe(`                +-+
                |G|
            ##########
    @
___/|\\___________________^^^^^^_________

@ you   G goal   # solid   ^ spike
`);
  });

  it('gives every mechanic a glyph and a line of the legend of its own', () => {
    const solids = [
      {},
      { ice: true },
      { crumble: true },
      { bounce: true },
      { blink: true },
      { conveyor: { speed: 90 } },
      { conveyor: { speed: -90 } },
      { motion: { dx: 20 } },
      { when: { minW: 100 } },
      { scheme: 'dark' },
    ].map((mechanics) => extra('solid', LEDGE, mechanics));
    const things = [
      extra('spike', LEDGE),
      extra('spike', { ...LEDGE, w: 20, h: 80 }),
      extra('orb', { ...LEDGE, w: 14 }),
    ];
    const { legend } = levelDiagramOf(pictureOf(roomWith([...solids, ...things])));
    const materials = legend.filter(({ glyph }) => !'@gG-'.includes(glyph));
    expect(new Set(materials.map(({ glyph }) => glyph)).size).toBe(solids.length + things.length);
  });

  it('draws a kind that it has never met, under its own name and colour', () => {
    const picture = pictureOf(roomWith([extra('orb', { x: 96, y: 140, w: 8, h: 14 })]));
    const shapes = [{ type: 'rect', x: 0, y: 0, w: 8, h: 14, fill: { light: 'navy', dark: 'teal' } }];
    const blocks = picture.scene.blocks.map((block) =>
      block.kind === 'orb' ? { ...block, kind: 'acme/key', looks: [{ shapes }] } : block,
    );
    const { legend, lines } = levelDiagramOf({ ...picture, scene: { ...picture.scene, blocks } });
    expect(legend.at(-1)).toMatchObject({ glyph: '*', title: 'acme/key', style: { ink: 'teal' } });
    expect(textOf(lines[10])).toBe(`${' '.repeat(12)}*`);
  });

  it('shows a selection in inverse video, with no other change', () => {
    const level = roomWith([extra('solid', LEDGE)]);
    const selected = pictureOf(level, { marks: { selected: [1] } });
    expect(having(selected, 'inverse')).toEqual(['##########']);
    expect(rowsOf(selected)).toEqual(rowsOf(pictureOf(level)));
  });

  it('shows a block that does not exist only to an author who asks', () => {
    const level = roomWith([extra('solid', LEDGE, { when: { minW: 900 } })]);
    expect(rowsOf(pictureOf(level))[10]).toBe('');
    expect(rowsOf(pictureOf(level, { marks: { showHidden: true } }))[10].trim()).toBe('----------');
  });

  it('says how much of the top is free for the legend', () => {
    const share = (y) =>
      levelDiagramOf(
        pictureOf(
          roomWith([extra('solid', { ...LEDGE, y })], { goal: { ox: 200, oy: 206, ow: 26, oh: 34 } }),
        ),
      ).clearShare;
    expect([14, 140].map(share)).toEqual([0, 8 / 17]);
  });

  it('draws a ghost, and a route that ends where it failed', () => {
    const points = [84, 92, 100].map((x) => ({ x, y: 110 }));
    const text = levelText(
      pictureOf(roomWith([]), { ghost: true, marks: { route: { points, wins: false } } }),
    );
    expect(text).toMatch(/^ {10}\.\.x\n.*@ ghost.*\. attempt/s);
  });

  it('stays upright after a quarter turn, with a ledge as a wall and the floor at the bottom', () => {
    const level = roomWith([extra('solid', LEDGE)], { levers: ['turn'] });
    const turned = pictureOf(level, {}, { type: 'turn', turn: 1 });
    const rows = rowsOf(turned);
    expect([rows.length, rows.at(-1).length]).toEqual([23, 30]);
    expect(rows.at(-1)).toContain('__________');
    expect(having(turned, 'solid')).toEqual(Array(6).fill('##'));
  });

  it('points spikes and belts the way that they point on the screen', () => {
    const level = roomWith([extra('spike', LEDGE), extra('solid', LEDGE, { conveyor: { speed: 90 } })]);
    const glyphs = (upright) =>
      levelDiagramOf(pictureOf(level, { marks: { upright } }))
        .legend.slice(2)
        .map(({ glyph }) => glyph)
        .join('');
    // A quarter on, the world's left is down, so its top is on the left and its right on top.
    expect([0, 1, 2, 3].map(glyphs)).toEqual(['^>', '{A', 'V<', '}v']);
  });
});
