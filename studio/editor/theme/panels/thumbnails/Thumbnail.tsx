import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';

export interface ThumbnailProps {
  /** Equal for two pictures that are. */
  cacheKey: string;
  size: number;
  /** It keeps up with a drag as best it can. */
  isLive?: boolean;
  paint(): Promise<ImageData>;
}

const MOST_KEPT = 200;
/** A picture that is being dragged out of date waits for a pause. */
const REST_MS = 120;

const kept = new Map<string, ImageData>();
let turn: Promise<unknown> = Promise.resolve();

/** Paints only while it is in sight, one picture at a time, and keeps its last picture until the next is ready. */
export function Thumbnail({ cacheKey, size, isLive, paint }: ThumbnailProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const paintLatest = useEffectEvent(paint);
  useEffect(() => {
    const element = canvas.current!;
    const key = `${size} ${cacheKey}`;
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
      turn = turn
        .then(() => (isWanted ? paintLatest().then(show) : undefined))
        .catch(() => delete element.dataset.painted);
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
  }, [cacheKey, size, isLive]);
  return (
    <span className="recipe-thumbnail" aria-hidden>
      <canvas ref={canvas} width={size} height={size} />
    </span>
  );
}
