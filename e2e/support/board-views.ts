// The board views on a blank page, with a plain dressing and a count of what WebGL holds.
import { build } from 'esbuild';
import { beforeAll, expect } from 'vitest';
import { useBrowser } from './browser';

const PAGE = `
  import { BoardLayout } from './studio/engine/board/layout';
  import { mountFlatBoard, SAMPLE_BOARD } from './studio/views/board';
  import { mountSolidBoard, mountSolidMarbles, mountSolidTable } from './studio/views/three/board';
  const box = document.querySelector('div');
  const image = (size, colorAt) =>
    Uint8ClampedArray.from(Array.from({ length: size * size }, (_, at) => [...colorAt(at / size / size), 255]).flat());
  const material = { roughness: 0.6, metalness: 0, clearcoat: 0, iridescence: 0 };
  const marble = (...color) => ({ recipe: { base: [color], stops: [color], layers: [], material }, size: 0, maps: {} });
  const palette = {
    frame: [[60, 90, 150, 1]], gutter: [[90, 90, 90, 1]], trim: [[200, 200, 200, 1]],
    move: [[0, 200, 0, 1]], push: [[255, 0, 255, 1]],
  };
  const skin = { black: marble(20, 20, 160, 1), white: marble(240, 240, 0, 1) };

  const live = new Set();
  window.made = { Program: 0 };
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Texture', 'Buffer', 'VertexArray', 'Program', 'Framebuffer']) {
    const [create, remove] = [gl['create' + kind], gl['delete' + kind]];
    gl['create' + kind] = function () {
      const object = create.call(this);
      made[kind]++;
      live.add(object);
      return object;
    };
    gl['delete' + kind] = function (object) {
      live.delete(object);
      remove.call(this, object);
    };
  }

  Object.assign(window, {
    box, live, SAMPLE_BOARD, layout: new BoardLayout(SAMPLE_BOARD.cells),
    mounts: { mountFlatBoard, mountSolidBoard, mountSolidMarbles, mountSolidTable },
    /** The top half is orange, and the bottom half teal. */
    dressing({ size = 16, isNight = false, reliefs, normal, finish } = {}) {
      const color = image(size, (down) => (down < 0.5 ? [200, 120, 60] : [60, 140, 140]));
      const recipe = { base: [[0, 0, 0, 1]], layers: [], palette, isNight, material: { ...material, ...finish } };
      const maps = { picture: color, color, normal: normal && image(size, () => normal) };
      return { theme: { recipe, size, maps, reliefs }, skin };
    },
    /** Once the view is sharp, gives a reader of its pixels by shares of the canvas. */
    settled: () =>
      new Promise((resolve) =>
        new MutationObserver((_, observer) => {
          if (!box.querySelector('[aria-busy=false]')) return;
          observer.disconnect();
          const canvas = box.querySelector('canvas');
          const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
          pen.drawImage(canvas, 0, 0);
          resolve((x, y) => [...pen.getImageData(x * canvas.width, y * canvas.height, 1, 1).data]);
        }).observe(box, { subtree: true, attributeFilter: ['aria-busy'] }),
      ),
    show(options) {
      view.dress(dressing(options));
      return settled();
    },
  });`;

/** Gives a test file `blankPage(width, height, contextOptions)`. `more` is added to the page's script. */
export function useBoardPage(more = '') {
  const newPage = useBrowser();
  let script;
  beforeAll(async () => {
    const stdin = { contents: PAGE + more, resolveDir: process.cwd() };
    script = (await build({ stdin, bundle: true, write: false })).outputFiles[0].text;
  });
  return async function blankPage(width, height, options = {}) {
    const page = await newPage({ viewport: { width: 500, height: 400 }, ...options });
    await page.setContent(`<body style="margin:0"><div style="width:${width}px;height:${height}px"></div>`);
    await page.addScriptTag({ content: script });
    return page;
  };
}

export const expectNear = (seen, wanted, slack) =>
  expect(
    Math.max(...wanted.map((part, at) => Math.abs(part - seen[at]))),
    `${seen} for ${wanted}`,
  ).toBeLessThanOrEqual(slack);
