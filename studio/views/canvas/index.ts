import type { MountView, Picture } from '../level-view';
import { pickBlock } from './hit-test';
import { Painter } from './painter';
import { newSheet } from './pen';

/** The least that a block measures to a pointer, in CSS pixels. */
const POINTER_TARGET = 28;

export const mountCanvasView: MountView = (container) => {
  const pen = newSheet(1, 1);
  const { canvas } = pen;
  // Contained, so that the canvas's own size never feeds back into the container's.
  canvas.style.cssText = 'display:block;width:100%;height:100%;contain:strict';
  canvas.setAttribute('aria-hidden', 'true');
  container.append(canvas);

  const painter = new Painter();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const listening = new AbortController();
  let size = { width: canvas.clientWidth, height: canvas.clientHeight };
  let shown: Picture | undefined;

  function draw(picture: Picture): void {
    // Its events are spent, and must not play again when it is redrawn.
    shown = { ...picture, events: [] };
    const [width, height] = [size.width, size.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    painter.paint(pen, picture, reducedMotion.matches);
  }

  function redraw(): void {
    if (shown) draw(shown);
  }

  /** A move to another screen changes the ratio and not the size. */
  function followPixelRatio(): void {
    const options = { once: true, signal: listening.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixelRatio, options);
    redraw();
  }

  const observer = new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    redraw();
  });
  observer.observe(canvas);
  followPixelRatio();

  return {
    draw,
    blockAt(x, y) {
      if (!shown) return undefined;
      const { w, h } = shown.snapshot.window;
      return pickBlock(shown, { x: x * w, y: y * h }, (POINTER_TARGET * w) / (size.width || w));
    },
    get busy() {
      return painter.isBusy;
    },
    dispose() {
      observer.disconnect();
      listening.abort();
      canvas.remove();
      shown = undefined;
    },
  };
};
