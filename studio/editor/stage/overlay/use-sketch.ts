import { useEffect, useState } from 'react';

/** With fewer blocks, a frame has time for the marks as elements. */
const MANY_BLOCKS = 50;

type Module = typeof import('./Sketch');

/** What draws a drag in a level of so many blocks. Until it has been fetched, the elements do. */
export function useSketch(blocks: number): Module['Sketch'] | undefined {
  const [module, setModule] = useState<Module>();
  const isWanted = blocks >= MANY_BLOCKS;
  useEffect(() => {
    if (isWanted) import('./Sketch').then(setModule, () => {});
  }, [isWanted]);
  return isWanted ? module?.Sketch : undefined;
}
