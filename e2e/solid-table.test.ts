// A board in play in 3D, with a real WebGL context and a real pointer.
import { describe, expect, it } from 'vitest';
import { DEFAULT_CAMERA } from '../studio/views/camera';
import { expectNear, useBoardPage } from './support/board-views';

const SLOW_MS = 180_000;
const SIDE = 200;

const blankPage = useBoardPage(`
  import { gameOf, placed } from './studio/engine/board/boards.fixtures';
  import { pictureOf, worldAt } from './studio/views/three/board/tables.fixtures';
  const heard = { taps: [], cameras: [], windows: [] };
  Object.assign(window, {
    heard, worldAt,
    marbles: (more) => pictureOf(gameOf(placed('e4 e5', 'e6 a1')), more),
    draw: (next) => view.draw((window.picture = next)),
    mount() {
      window.view = mounts.mountSolidTable(box, {
        tap: (cell) => heard.taps.push(cell),
        steer: (camera) => (heard.cameras.push(camera), draw({ ...picture, camera })),
        look: (part) => heard.windows.push(part),
      });
    },
    /** The colour at a cell, or a share of the way to its eastern neighbour. */
    colorAt(read, q, r, share = 0) {
      const [from, to] = [view.pointOf({ q, r }), view.pointOf({ q: q + 1, r })];
      return read((from.x + share * (to.x - from.x)) / box.clientWidth, from.y / box.clientHeight);
    },
  });`);

describe('the 3D table', () => {
  it('tells a tap from a drag, and zooms by the wheel and by a pinch', async () => {
    const page = await blankPage(SIDE, SIDE, { hasTouch: true });
    // With no dressing it draws nothing, and picks all the same.
    const { x, y } = await page.evaluate(() => (mount(), draw(marbles()), view.pointOf({ q: 4, r: 4 })));
    const taken = () => page.evaluate(() => [heard.taps.splice(0), heard.cameras.splice(0).at(-1)]);
    async function slide(...path) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      for (const [dx, dy] of path) await page.mouse.move(x + dx, y + dy);
      await page.mouse.up();
      return taken();
    }
    expect(await slide([17, 0])).toEqual([[{ q: 4, r: 4 }], undefined]);
    expect(await slide([18, 0], [0, 0])).toEqual([[], expect.anything()]);
    const [, turned] = await slide([-50, -40]);
    expect(turned).toEqual({ ...DEFAULT_CAMERA, azimuth: expect.closeTo(20) });

    await page.mouse.wheel(0, 9000);
    await page.waitForFunction(() => picture.camera.distance === 40);
    const touch = await page.context().newCDPSession(page);
    const fingers = (type, ...xs) =>
      touch.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 100, id })) });
    await fingers('touchStart', 80, 120);
    await fingers('touchMove', 60, 140);
    await fingers('touchEnd');
    expect(await taken()).toEqual([[], { ...turned, distance: expect.closeTo(20) }]);
  });

  it(
    'draws hints beside marbles, eases to a new camera, shows a patch of a world, and leaks nothing',
    async () => {
      const page = await blankPage(SIDE, SIDE);
      const errors = [];
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      const seen = await page.evaluate(async () => {
        const hints = [
          { q: 4, r: 4, type: 'selected' },
          { q: 5, r: 4, type: 'push' },
          { q: 4, r: 2, type: 'move' },
        ];
        mount();
        draw(marbles());
        let read = await show();
        const plain = colorAt(read, 4, 4);
        draw({ ...picture, hints });
        read = await settled();
        const rings = { gold: colorAt(read, 4, 4, -0.48), red: colorAt(read, 5, 4, 0.5) };
        const hinted = { plain, selected: colorAt(read, 4, 4), green: colorAt(read, 4, 2), ...rings };
        draw({ ...picture, snapshot: { ...picture.snapshot, status: 'Nothing that shows' } });
        const isBusyForNothing = box.firstChild.ariaBusy;
        draw(worldAt(500, 500));
        read = await settled();
        const world = [500, 504].map((q) => colorAt(read, q, 500));
        return { ...hinted, isBusyForNothing, world, windows: heard.windows };
      });
      expect(seen.selected).toEqual(seen.plain);
      expectNear(seen.green, [0x4a, 0x94, 0x63], 2);
      expectNear(seen.gold, [0xf2, 0xc2, 0x30], 50);
      expectNear(seen.red, [0xe0, 0x5c, 0x4b], 50);
      expect(seen.isBusyForNothing).toBe('false');
      expectNear(seen.world[0], [0xc0, 0x40, 0xa0], 4);
      expectNear(seen.world[1], [0x30, 0x50, 0xc0], 4);
      expect(seen.windows).toEqual([{ q: 493, r: 493, width: 15, height: 15 }]);

      const after = await page.evaluate(async () => {
        Object.assign(box.style, { width: '24px', height: '24px' });
        const eastOfMiddle = () => view.pointOf({ q: 505, r: 500 }).x > 12;
        draw({ ...picture, camera: { ...picture.camera, azimuth: 180 } });
        const sides = [eastOfMiddle(), (await settled(), eastOfMiddle())];

        async function round(turn) {
          const world = worldAt(500 + turn, 500);
          const washes = [0, 1, 2, 3, 4, 5].map((q) => ({ q, r: 4, label: `${turn}.${q}` }));
          const { camera } = picture;
          for (const next of [{ ...world, scene: { ...world.scene } }, marbles({ washes })]) {
            // The view reads the hints' costs when it draws, so this waits for a frame of each.
            await new Promise((drawn) => {
              const hint = Object.defineProperty({ q: 4, r: 2, type: 'move' }, 'cost', {
                get: () => drawn(),
              });
              draw({ ...next, camera, hints: [hint] });
            });
          }
          return live.size;
        }
        const held = [];
        for (let turn = 0; turn < 12; turn++) held.push(await round(turn));
        view.dispose();
        return { sides, held, children: box.children.length };
      });
      expect(after).toMatchObject({ sides: [true, false], children: 0 });
      expect(after.held[5]).toBeGreaterThan(20);
      expect(after.held.at(-1)).toBe(after.held[5]);
      expect(errors).toEqual([]);
    },
    SLOW_MS,
  );

  it('says so when there is no WebGL', async () => {
    const page = await blankPage(300, 200);
    const seen = await page.evaluate(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
      mount();
      view.dress(dressing());
      draw(marbles());
      return [box.textContent, box.firstChild.ariaBusy, (view.dispose(), box.textContent)];
    });
    expect(seen).toEqual([expect.stringContaining('needs WebGL 2'), 'false', '']);
  });
});
