// Pan, zoom and pixel ratios on the studio's stage, the camera that follows, and the loss of WebGL.
import { expect, test } from 'vitest';
import { encodeLink } from '../studio/engine/document/link';
import { site, useBrowser } from './support/browser';

const newPage = useBrowser();
const eventually = (read) => expect.poll(read, { timeout: 40_000, interval: 20 });

const WIDE = { width: 1280, height: 560 };
const LONG = {
  kind: 'level',
  version: 1,
  id: 'camera-test',
  reference: { w: 10_000, h: 500 },
  scroll: { w: 640, h: 400 },
  start: { x: 80, up: 0 },
  steps: Array.from({ length: 12 }, (_, index) => ({ rise: index < 2 ? 50 : 0, gap: 50, w: 80 })),
};

async function openStudio(options) {
  const page = await newPage({ reducedMotion: 'reduce', ...options });
  await page.goto(encodeLink(LONG, site.url, 'edit'));
  await page.locator('.stage-screen').waitFor({ timeout: 100_000 });
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  const frames = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  return {
    page,
    frames,
    boxOf,
    session: await page.context().newCDPSession(page),
    button: (name) => page.getByRole('button', { name }).first(),
    selected: () => page.locator('.stage-selection-tag').textContent(),
    async stepAt(index) {
      await frames();
      const { x, y, width, height } = await boxOf(`.stage-overlay [data-pointer="/steps/${index}"]`);
      return { x: x + width / 2, y: y + height / 2, width };
    },
  };
}
const near = ({ x, y }) => ({ x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) });

/** The canvas against the screen, and whether a platform's green top is painted just above a point. */
const inspect = (page, point) =>
  page.locator('.pp-view canvas').evaluate((canvas, { x, y, width }) => {
    const box = canvas.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const top = y - (width / 80) * 4.5;
    const at = [(x - box.left) * ratio, (top - box.top) * ratio];
    const [red, green] = canvas.getContext('2d').getImageData(...at, 1, 1).data;
    const area = canvas.closest('.pp-area');
    return {
      ratio,
      isSharp: Math.hypot(canvas.width - box.width * ratio, canvas.height - box.height * ratio) < 0.1,
      isCropped: box.width < area.clientWidth + 3 && box.height < area.clientHeight + 3,
      isOnTurf: green > red + 50,
    };
  }, point);

test('every gesture pans or zooms about the pointer, and at each pixel ratio the stage is sharp and true', async () => {
  const { page, session, button, stepAt, selected, boxOf, frames } = await openStudio({
    hasTouch: true,
    viewport: WIDE,
  });
  const { mouse, keyboard } = page;

  const start = await stepAt(1);
  await mouse.move(start.x, start.y);
  await keyboard.down('Control');
  await mouse.wheel(0, -100);
  await keyboard.up('Control');
  await eventually(async () => (await stepAt(1)).width).toBeGreaterThan(start.width * 1.1);
  expect(await stepAt(1)).toMatchObject(near(start));
  await mouse.wheel(30, 20);
  await eventually(() => stepAt(1)).toMatchObject(near({ x: start.x - 30, y: start.y - 20 }));

  for (const held of ['middle', 'left']) {
    const { x, y } = await stepAt(1);
    await mouse.move(x, y);
    if (held === 'left') await keyboard.down('Space');
    await mouse.down({ button: held });
    await mouse.move(x - 25, y - 15);
    await mouse.up({ button: held });
    await keyboard.up('Space');
    expect(await stepAt(1)).toMatchObject(near({ x: x - 25, y: y - 15 }));
  }

  // The first finger has begun to drag a step when the second lands.
  const pinched = await stepAt(1);
  const touch = (type, ...offsets) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: pinched.x + offset, y: pinched.y })),
    });
  // Sent together, or on a slow machine it would be a long press.
  await Promise.all([touch('touchStart', 0), touch('touchMove', -40)]);
  await touch('touchStart', -40, 40);
  await touch('touchMove', -60, 60);
  await touch('touchEnd');
  await eventually(() => stepAt(1)).toMatchObject({
    ...near(pinched),
    width: expect.closeTo(pinched.width * 1.5, -1),
  });
  expect(await button(/^Undo/).isDisabled()).toBe(true);

  // The link's notice would lie over the smallest window.
  await page.locator('.toast').waitFor({ state: 'detached' });
  // The last is a window of 1440×900 at 200% zoom.
  const screens = [[1], [1.25], [1.5], [2], [2, 720, 450]];
  for (const [index, [ratio, width = WIDE.width, height = WIDE.height]] of screens.entries()) {
    const metrics = { width, height, deviceScaleFactor: ratio, mobile: false };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    // Unlike a real one, an emulated ratio reaches media queries only when something else about the media changes.
    await page.emulateMedia({ media: index % 2 ? 'screen' : null });
    const wanted = { ratio, isSharp: true, isCropped: true };
    await eventually(() => inspect(page, pinched)).toMatchObject(wanted);
    // The keys go two steps on, out of sight, and the click comes one back.
    await button(/^Zoom level/).waitFor();
    await page.locator('.stage-overlay').focus();
    for (const key of ['.', '.']) await keyboard.press(key);
    await keyboard.press('Shift+Digit2');
    await frames();
    await keyboard.press('Shift+Digit0');
    await keyboard.press('Control+=');
    const step = await stepAt(index + 2);
    expect(await inspect(page, step)).toEqual({ ...wanted, isOnTurf: true });
    await mouse.click(step.x, step.y);
    await eventually(selected).toContain(`Step ${index + 3}`);
    const controls = page.locator('.stage-zoom button, .stage-tools button');
    const covered = await controls.evaluateAll((buttons) =>
      buttons
        .filter((each) => {
          each.scrollIntoView({ block: 'nearest', inline: 'nearest' });
          const { x, y, width, height } = each.getBoundingClientRect();
          return width > 0 && !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })
        .map((each) => each.outerHTML),
    );
    expect(covered).toEqual([]);
  }

  // Held at the edge, a step goes along with the stage, and stays under the pointer.
  const [held, area, world] = [await stepAt(6), await boxOf('.pp-area'), await boxOf('.pp-world')];
  await mouse.move(held.x, held.y);
  await mouse.down();
  await mouse.move(area.x + area.width - 2, held.y, { steps: 2 });
  await eventually(async () => (await boxOf('.pp-world')).x).toBeLessThan(world.x - 100);
  const middle = area.x + area.width / 2;
  await mouse.move(middle, held.y);
  await frames();
  await mouse.up();
  await eventually(async () => Math.abs((await stepAt(6)).x - middle)).toBeLessThan(6);

  await button('Zoom to fit').click();
  await eventually(async () => (await boxOf('.pp-world')).width).toBeLessThan(area.width);
});

test('the camera follows in play; a lost WebGL context, or none, leaves the level playing in 2D', async () => {
  const { page, button, boxOf } = await openStudio({ viewport: { width: 720, height: 450 } });
  const view = (name) => page.getByRole('radio', { name });
  await view('3D').click();
  await page.locator('.pp-view canvas[data-engine]').evaluate((canvas) => {
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.getByText('The browser has stopped 3D graphics').waitFor();
  await eventually(() => view('2D').isChecked()).toBe(true);
  await view('3D').click();
  await page.getByText('3D needs WebGL').waitFor();

  await button(/^Play$/).click();
  await eventually(() => page.locator('.pp-size').textContent()).toBe('640 × 400');
  const scrolled = async () => (await boxOf('.pp-world')).x - (await boxOf('.pp-overlay')).x;
  await page.keyboard.down('ArrowRight');
  await eventually(scrolled).toBeGreaterThan(10);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('r');
  await eventually(scrolled).toBeCloseTo(0);
});
