import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Size } from '../../../../engine/maths/geometry';

/** In device pixels. */
export function useSize(target: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ w: 0, h: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({
        w: Math.round(contentRect.width * devicePixelRatio),
        h: Math.round(contentRect.height * devicePixelRatio),
      }),
    );
    observer.observe(target.current!);
    return () => observer.disconnect();
  }, [target]);
  return size;
}
