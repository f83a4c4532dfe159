import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { useStudio } from '../../../store';
import { dragPause } from '../../../store/drag-pause';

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

const kept = new Map<string, string>();
const turns = new Map<string, Promise<unknown>>();

/** A canvas in the page would be a layer of its own, and dozens of those slow every frame of a drag. */
function addressOf(image: ImageData): string {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

/** Paints only while it is in sight, one picture at a time, and keeps its last picture until the next is ready. */
export function Thumbnail({ cacheKey, size, lane = 'layers', paint }: ThumbnailProps): ReactNode {
  const picture = useRef<HTMLImageElement>(null);
  const paintLatest = useEffectEvent(paint);
  useEffect(() => {
    const element = picture.current!;
    const key = `${size} ${cacheKey}`;
    const isLive = lane === 'live';
    let isWanted = true;
    function show(address: string): void {
      kept.delete(key);
      if (!isLive) kept.set(key, address);
      if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
      if (isWanted || isLive) element.src = address;
    }
    if (kept.has(key)) return show(kept.get(key)!);

    function queue(): void {
      sight.disconnect();
      const turn = Promise.resolve(turns.get(lane))
        .then(() => (isLive ? undefined : dragPause(useStudio)))
        .then(() => (isWanted ? paintLatest().then(addressOf).then(show) : undefined))
        // The verdict tells why a layer cannot be painted. Here it is only left blank.
        .catch(() => isWanted && element.removeAttribute('src'));
      turns.set(lane, turn);
    }
    const sight = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && queue(),
    );
    const timer = isLive
      ? setTimeout(queue)
      : setTimeout(() => sight.observe(element.parentElement!), element.src ? REST_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      sight.disconnect();
    };
  }, [cacheKey, size, lane]);
  return (
    <span className="recipe-thumbnail" aria-hidden>
      <img ref={picture} alt="" draggable={false} />
    </span>
  );
}
