import type { MountView, Picture } from '../level-view';
import { onPixelRatio } from '../pixel-ratio';
import { pointIn, sightOf } from '../sight';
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

  let painter = new Painter();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const listening = new AbortController();
  let size = { width: canvas.clientWidth, height: canvas.clientHeight };
  let shown: Picture | undefined;

  function draw(picture: Picture): void {
    const isStill = shown && shown !== picture && picture.pixels && !painter.isBusy;
    const damage = isStill ? picture.marks?.damage?.(shown!, picture) : undefined;
    // Its events are spent, and must not play again when it is redrawn.
    shown = { ...picture, events: [] };
    const toDevice = (side: number): number => Math.max(1, Math.round(side * devicePixelRatio));
    const { w: width, h: height } = picture.pixels ?? { w: toDevice(size.width), h: toDevice(size.height) };
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (damage !== null) painter.paint(pen, picture, reducedMotion.matches, damage);
  }

  function redraw(): void {
    if (shown) draw(shown);
  }

  const observer = new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    if (!shown?.pixels) redraw();
  });
  observer.observe(canvas);
  onPixelRatio(redraw, listening.signal);
  // When the GPU is reset, the painter's own sheets come back blank too.
  canvas.addEventListener('contextrestored', () => {
    painter = new Painter();
    redraw();
  });

  return {
    draw,
    blockAt(x, y) {
      if (!shown) return undefined;
      const { w } = sightOf(shown);
      return pickBlock(shown, pointIn(shown, x, y), (POINTER_TARGET * w) / (size.width || w));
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
