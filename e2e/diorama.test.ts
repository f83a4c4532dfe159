// The 3D view alone, on a blank page, with a real WebGL context.
import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { useBrowser } from './support/browser';

const newPage = useBrowser();
let script;

const PAGE = `
  import { mountDioramaView } from './studio/views/three';
  import { block, pictureOf } from './studio/views/three/pictures.fixtures';
  const holder = document.querySelector('div');
  Object.assign(window, {
    holder, block, pictureOf,
    mount: () => (window.view = mountDioramaView(holder)),
    /** The bounds of the pure magenta pixels, as shares of the canvas. Call it in the task that drew them. */
    magentaBounds() {
      const canvas = holder.querySelector('canvas');
      const { width, height } = canvas;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(canvas, 0, 0);
      const { data } = pen.getImageData(0, 0, width, height);
      const [xs, ys] = [[], []];
      for (let i = 0; i < width * height; i++)
        if (data[i * 4] > 250 && data[i * 4 + 1] < 5 && data[i * 4 + 2] > 250) {
          xs.push(i % width);
          ys.push(Math.floor(i / width));
        }
      const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
      return [left / width, top / height, right / width, bottom / height];
    },
  });`;

beforeAll(async () => {
  const stdin = { contents: PAGE, resolveDir: process.cwd() };
  script = (await build({ stdin, bundle: true, write: false })).outputFiles[0].text;
});

async function blankPage() {
  const page = await newPage({ viewport: { width: 600, height: 600 } });
  await page.setContent('<div style="width: 400px; height: 224px"></div>');
  await page.addScriptTag({ content: script });
  return page;
}

describe('the 3D view', () => {
  it("draws a block's front on its rectangle in each quarter, in a container that is rotated and resized", async () => {
    const page = await blankPage();
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const seen = await page.evaluate(() => {
      mount();
      return [0, 1, 2, 3].map((quarter) => {
        holder.style.rotate = `${-90 * quarter}deg`;
        const face = { type: 'rect', x: 0, y: 0, w: 200, h: 56, fill: 'rgb(255 0 255)', glow: 1, opacity: 1 };
        const body = { color: '#000000' };
        const blocks = [block(600, 112, { w: 200, h: 56, looks: [{ material: body, shapes: [face] }] })];
        view.draw(pictureOf(blocks, { snapshot: { quarter }, seconds: quarter }));
        return { bounds: magentaBounds(), picked: view.blockAt(0.7, 0.25) };
      });
    });
    const bounds = [0.6, 0.2, 0.8, 0.3].map((share) => expect.closeTo(share, 2));
    expect(seen).toEqual(Array(4).fill({ bounds, picked: 0 }));

    await page.evaluate(() => Object.assign(holder.style, { width: '300px', height: '100px' }));
    await page.waitForFunction(() => {
      const { width, height } = holder.querySelector('canvas');
      return width === height * 3;
    });
    expect(errors).toEqual([]);
  });

  it('holds no more buffers after many edits than after one, and gives its context back', async () => {
    const page = await blankPage();
    const held = await page.evaluate(() => {
      mount();
      window.gl = holder.querySelector('canvas').getContext('webgl2');
      const buffers = new Set();
      const { createBuffer, deleteBuffer } = gl;
      gl.createBuffer = () => [...buffers.add(createBuffer.call(gl))].at(-1);
      gl.deleteBuffer = (buffer) => buffers.delete(buffer) && deleteBuffer.call(gl, buffer);
      const counts = [100, 110, 120, 130].map((w) => {
        view.draw(pictureOf([block(0, 200, { w })], { marks: { selected: [0] } }));
        return buffers.size;
      });
      view.dispose();
      return { counts, afterwards: buffers.size, children: holder.childElementCount };
    });
    expect(held.counts[0]).toBeGreaterThan(0);
    expect(held).toEqual({ counts: Array(4).fill(held.counts[0]), afterwards: 0, children: 0 });
    await page.waitForFunction(() => gl.isContextLost());
  });

  it('says plainly that it needs WebGL, and leaves the container as it was', async () => {
    const page = await blankPage();
    await page.evaluate(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await expect(page.evaluate(() => mount())).rejects.toThrow('The 3D view needs WebGL 2');
    expect(await page.evaluate(() => holder.childElementCount)).toBe(0);
  });
});
