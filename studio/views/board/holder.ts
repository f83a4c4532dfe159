/** A box that fills a container, and holds a board view's canvas. */
export interface Holder {
  element: HTMLElement;
  /** `aria-busy` is true until the canvas shows the latest state at full sharpness. */
  setBusy(isBusy: boolean): void;
  /** Aborted by `dispose`. */
  signal: AbortSignal;
  dispose(): void;
}

/** `onResize` is also called when the screen's pixel ratio changes. */
export function openHolder(container: HTMLElement, canvas: HTMLCanvasElement, onResize: () => void): Holder {
  const element = document.createElement('div');
  // Contained, so that the canvas's own size never feeds back into the container's.
  element.style.cssText = 'width:100%;height:100%;contain:strict;display:grid;place-content:center';
  canvas.setAttribute('aria-hidden', 'true');
  element.append(canvas);
  container.append(element);

  const listening = new AbortController();
  const { signal } = listening;
  const observer = new ResizeObserver(onResize);
  observer.observe(element);
  (function followPixelRatio(): void {
    const onChange = (): void => {
      followPixelRatio();
      onResize();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal,
    });
  })();

  return {
    element,
    signal,
    setBusy: (isBusy) => element.setAttribute('aria-busy', String(isBusy)),
    dispose() {
      listening.abort();
      observer.disconnect();
      element.remove();
    },
  };
}

const MOST_PIXELS_ACROSS = 2560;

/** Makes the canvas the largest square that fits. False while the holder has no size. */
export function fitSquare(canvas: HTMLCanvasElement, { element }: Holder): boolean {
  const side = Math.min(element.clientWidth, element.clientHeight);
  if (side === 0) return false;
  const size = Math.min(MOST_PIXELS_ACROSS, Math.ceil(side * devicePixelRatio));
  if (canvas.width !== size || canvas.height !== size) canvas.width = canvas.height = size;
  canvas.style.width = canvas.style.height = `${side}px`;
  return true;
}
