/** Calls `changed` at each new pixel ratio. A move to another screen changes the ratio and not the size. */
export function onPixelRatio(changed: () => void, signal: AbortSignal): void {
  const again = (): void => {
    onPixelRatio(changed, signal);
    changed();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', again, {
    once: true,
    signal,
  });
}
