// The board views alone, on a blank page, with real 2D and WebGL contexts.
import { describe, expect, it } from 'vitest';
import { expectNear, useBoardPage } from './support/board-views';

const blankPage = useBoardPage();
const SLOW_MS = 180_000;

describe('the 2D board', () => {
  it('shows the texture, the palette, the marbles and the hints where the layout puts them, sharply', async () => {
    const page = await blankPage(480, 320, { deviceScaleFactor: 2 });
    const seen = await page.evaluate(async () => {
      window.view = mounts.mountFlatBoard(box);
      view.draw(SAMPLE_BOARD);
      const read = await show();
      const at = ({ x, y }, dx = 0, dy = 0) => read((x + dx) / 640, (y + dy) / 640);
      const cup = layout.centreOf({ q: 0, r: -2 });
      const hint = (type) => layout.centreOf(SAMPLE_BOARD.hints.find((each) => each.type === type));
      const canvas = box.querySelector('canvas');
      return {
        box: [canvas.width, canvas.getBoundingClientRect().x, canvas.clientWidth],
        top: at(cup, layout.pitch / 2),
        bottom: at(layout.centreOf({ q: 1, r: 2 }), layout.pitch / 2),
        walls: [at(cup, -8, -11)[0], at(cup, 8, 11)[0]],
        frame: at(layout.outline(57)[21], -100),
        corner: read(0, 0),
        move: at(hint('move')),
        push: at(hint('push'), 0, 1.06 * layout.marbleRadius),
        pushed: at(hint('push'), 3, 3),
      };
    });
    expect(seen).toMatchObject({
      box: [640, 80, 320],
      top: [200, 120, 60, 255],
      bottom: [60, 140, 140, 255],
      corner: [0, 0, 0, 0],
      move: [0, 200, 0, 255],
      push: [255, 0, 255, 255],
    });
    expect(seen.walls[0]).toBeLessThan(seen.walls[1] - 40);
    expectNear(seen.frame, [60, 90, 150], 12);
    expectNear(seen.pushed, [240, 240, 0], 20);
    expect(await page.evaluate(() => (view.dispose(), box.children.length))).toBe(0);
  });
});

describe('the 3D board', () => {
  it(
    'is true to the maps, turns by a drag, leaks nothing over 100 themes, and survives a lost context',
    async () => {
      const page = await blankPage(96, 72);
      const errors = [];
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      const seen = await page.evaluate(async () => {
        window.view = mounts.mountSolidBoard(box);
        view.draw({
          ...SAMPLE_BOARD,
          cells: [
            { q: -4, r: 0 },
            { q: 4, r: 0 },
            { q: 0, r: -4 },
            { q: 0, r: 4 },
            { q: 4, r: -4 },
            { q: -4, r: 4 },
          ],
          marbles: [],
        });
        window.look = (read) => ({ far: read(0.5, 0.32), near: read(0.6, 0.56), corner: read(0, 0) });
        return {
          night: look(await show({ isNight: true })),
          day: look(await show()),
        };
      });
      expectNear(seen.day.far, [200, 120, 60, 255], 16);
      expectNear(seen.day.near, [60, 140, 140, 255], 16);
      expect(seen.day.corner[3]).toBe(0);
      expect(seen.night.far[0]).toBeLessThan(seen.day.far[0] - 30);

      // The key light is on the left. A quarter turn brings the picture's top round to it.
      const litBy = (normal) =>
        page.evaluate(async (normal) => (await show({ normal }))(0.44, 0.4)[1], normal);
      async function dragQuarterTurn() {
        await page.mouse.move(20, 30);
        await page.mouse.down();
        await page.mouse.move(244, 30);
        await page.mouse.up();
      }
      expect(await litBy([40, 128, 220])).toBeGreaterThan((await litBy([216, 128, 220])) + 15);
      await dragQuarterTurn();
      expect(await litBy([128, 216, 220])).toBeGreaterThan((await litBy([128, 40, 220])) + 15);
      await dragQuarterTurn();
      const turned = await page.evaluate(async () => look(await show()));
      expectNear(turned.far, [60, 140, 140, 255], 16);

      const counts = await page.evaluate(async () => {
        async function change(turn) {
          const line = (form) => ({
            form,
            points: [200, 200 + turn, 400, 400],
            widths: [9, 9],
            color: [255, 90, 0, 1],
            glow: 1,
          });
          const finish = { clearcoat: turn % 2, iridescence: turn % 3 ? 0 : 1 };
          const next = dressing({
            size: turn % 2 ? 8 : 16,
            isNight: turn % 4 === 1,
            finish,
            reliefs: [line('resin'), line('tube')],
          });
          // The view reads the reliefs when it draws, so this waits for a frame with each theme.
          const { reliefs } = next.theme;
          await new Promise((drawn) => {
            Object.defineProperty(next.theme, 'reliefs', { get: () => (drawn(), reliefs) });
            view.dress(next);
          });
        }
        Object.assign(box.style, { width: '16px', height: '12px' });
        const count = () => ({ objects: live.size, programs: made.Program });
        await change(0);
        const before = count();
        for (let turn = 1; turn <= 100; turn++) await change(turn);
        return { before, after: count() };
      });
      expect(counts.before.objects).toBeGreaterThan(20);
      expect(counts.after).toEqual(counts.before);

      await page.evaluate(() => {
        Object.assign(box.style, { width: '96px', height: '72px' });
        view.dress(dressing());
        window.loser = box.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
        loser.loseContext();
      });
      await page.getByText('paused 3D graphics').waitFor({ state: 'attached' });
      const restored = await page.evaluate(async () => (loser.restoreContext(), look(await settled())));
      expectNear(restored.far, turned.far, 1);
      expect(await page.evaluate(() => [box.textContent, (view.dispose(), box.children.length)])).toEqual([
        '',
        0,
      ]);
      expect(errors).toEqual([]);
    },
    SLOW_MS,
  );

  it('says so when there is no WebGL', async () => {
    const page = await blankPage(300, 200);
    const texts = await page.evaluate(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
      const view = mounts.mountSolidMarbles(box);
      view.dress(dressing());
      return [box.textContent, (view.dispose(), box.textContent)];
    });
    expect(texts).toEqual([expect.stringContaining('needs WebGL 2'), '']);
  });
});
