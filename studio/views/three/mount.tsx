import { advance, createRoot } from '@react-three/fiber';
import type { LevelView, Picture } from '../level-view';
import { onPixelRatio } from '../pixel-ratio';
import { pointIn, sightOf } from '../sight';
import { Diorama } from './diorama';
import { blockSeenAt } from './picking';
import { openRenderer, pixelRatioFor } from './renderer';

/** The least that a block measures to a pointer, in CSS pixels. */
const POINTER_TARGET = 28;
/** A picture that has lasted this many of the screen's frames is a still. */
const FRAMES_TO_STILL = 20;
/** How long the browser is given to bring a lost context back. */
const RESTORE_MS = 1500;

/** Where there is no WebGL, it throws an Error whose message can be shown as it is. */
export function mountDioramaView(container: HTMLElement, onLost?: () => void): LevelView {
  const { renderer, isSoftware } = openRenderer();
  const canvas = renderer.domElement;
  // Contained, so that the canvas's own size never feeds back into the container's.
  const holder = document.createElement('div');
  holder.style.cssText = 'width:100%;height:100%;contain:strict';
  holder.setAttribute('aria-hidden', 'true');
  canvas.style.cssText = 'display:block;min-width:100%;max-width:100%;min-height:100%;max-height:100%';
  holder.append(canvas);
  container.append(holder);

  const diorama = new Diorama(isSoftware);
  const root = createRoot(canvas);
  void root.configure({
    gl: renderer,
    camera: diorama.camera,
    size: { width: 1, height: 1, top: 0, left: 0 },
    dpr: 1,
    frameloop: 'never',
    shadows: 'percentage',
    flat: true,
  });
  const store = root.render(<primitive object={diorama.group} />);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const listening = new AbortController();
  let shown: Picture | undefined;
  let isStill = false;
  let stillCountdown = 0;
  let lostTimer: ReturnType<typeof setTimeout> | undefined;

  /** Returns whether the size changed, which clears the canvas. */
  function fit(): boolean {
    const { size, viewport, setSize, setDpr } = store.getState();
    // Client sizes, since the window frame may rotate or scale the container.
    const { clientWidth: width, clientHeight: height } = holder;
    const dpr = pixelRatioFor(width * height, isSoftware, isStill);
    if (width === size.width && height === size.height && dpr === viewport.dpr) return false;
    setSize(width, height);
    setDpr(dpr);
    return true;
  }

  function render(): void {
    const state = store.getState();
    if (renderer.getContext().isContextLost()) return;
    if (shown && state.size.width > 0 && state.size.height > 0) advance(shown.seconds, false, state);
  }

  function awaitStill(frames = FRAMES_TO_STILL): void {
    cancelAnimationFrame(stillCountdown);
    isStill = frames === 0;
    if (isStill && fit()) render();
    else if (!isStill && isSoftware) stillCountdown = requestAnimationFrame(() => awaitStill(frames - 1));
  }

  function refit(): void {
    awaitStill();
    if (fit()) render();
  }

  function onContextChange(): void {
    const isLost = renderer.getContext().isContextLost();
    // A lost canvas is painted white, or with the browser's sad face.
    canvas.style.visibility = isLost ? 'hidden' : '';
    clearTimeout(lostTimer);
    if (isLost) lostTimer = setTimeout(() => onLost?.(), RESTORE_MS);
    else render();
  }

  const observer = new ResizeObserver(refit);
  observer.observe(holder);
  onPixelRatio(refit, listening.signal);
  refit();
  for (const type of ['webglcontextlost', 'webglcontextrestored'])
    canvas.addEventListener(type, onContextChange, { signal: listening.signal });

  return {
    draw(picture) {
      if (listening.signal.aborted) return;
      shown = picture;
      diorama.show(picture, reducedMotion.matches);
      awaitStill();
      fit();
      render();
    },
    blockAt(x, y) {
      if (!shown) return undefined;
      const { w } = sightOf(shown);
      const target = (POINTER_TARGET * w) / (holder.clientWidth || w);
      return blockSeenAt(shown, diorama.camera.position, pointIn(shown, x, y), target);
    },
    get busy() {
      return shown !== undefined && diorama.isBusy;
    },
    dispose() {
      if (listening.signal.aborted) return;
      listening.abort();
      observer.disconnect();
      cancelAnimationFrame(stillCountdown);
      clearTimeout(lostTimer);
      shown = undefined;
      diorama.dispose();
      renderer.dispose();
      // This also gives the WebGL context back.
      root.unmount();
      holder.remove();
    },
  };
}
