import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';

export interface ThumbnailProps {
  /** Equal for two pictures that are. */
  cacheKey: string;
  size: number;
  /** Each has a queue of its own. A live one keeps up with a drag, and none waits for the library's. */
  lane?: 'live' | 'layers' | 'library';
  paint(): Promise<ImageData>;
}

const MOST_KEPT = 200;
/** A picture that is being dragged out of date waits for a pause. */
const REST_MS = 120;

const kept = new Map<string, ImageData>();
const turns = new Map<string, Promise<unknown>>();

/** Paints only while it is in sight, one picture at a time, and keeps its last picture until the next is ready. */
export function Thumbnail({ cacheKey, size, lane = 'layers', paint }: ThumbnailProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const paintLatest = useEffectEvent(paint);
  useEffect(() => {
    const element = canvas.current!;
    const key = `${size} ${cacheKey}`;
    const isLive = lane === 'live';
    let isWanted = true;
    function show(image: ImageData): void {
      kept.delete(key);
      kept.set(key, image);
      if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
      if (!isWanted && !isLive) return;
      element.getContext('2d')!.putImageData(image, 0, 0);
      element.dataset.painted = '';
    }
    if (kept.has(key) && !isLive) return show(kept.get(key)!);

    function queue(): void {
      sight.disconnect();
      // The verdict tells why a layer cannot be painted. Here it is only left blank.
      const turn = Promise.resolve(turns.get(lane))
        .then(() => (isWanted ? paintLatest().then(show) : undefined))
        .catch(() => delete element.dataset.painted);
      turns.set(lane, turn);
    }
    const sight = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && queue(),
    );
    const timer = setTimeout(
      isLive ? queue : () => sight.observe(element),
      'painted' in element.dataset && !isLive ? REST_MS : 0,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
      sight.disconnect();
    };
  }, [cacheKey, size, lane]);
  return (
    <span className="recipe-thumbnail" aria-hidden>
      <canvas ref={canvas} width={size} height={size} />
    </span>
  );
}
