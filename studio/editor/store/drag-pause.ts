import type { StudioStore } from './studio-store';

/** Resolves at once unless a drag is under way, and then when it pauses or ends. */
export function dragPause(store: StudioStore): Promise<void> {
  return new Promise((resolve) => {
    if (!store.getState().dragging) return resolve();
    const stop = store.subscribe(({ dragging }) => {
      if (dragging) return;
      stop();
      resolve();
    });
  });
}
