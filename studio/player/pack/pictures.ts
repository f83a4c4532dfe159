import type { Print } from '../../publish/site/pictures/print';

function put(image: HTMLImageElement, { image: canvas, isCutOut, focus = { x: 0.5, y: 0.5 } }: Print): void {
  image.style.objectFit = isCutOut ? 'contain' : 'cover';
  image.style.objectPosition = `${100 * focus.x}% ${100 * focus.y}%`;
  // As a file it takes far less memory than as a canvas, and a pack may have thousands.
  canvas.toBlob(
    (blob) => blob && (image.src = URL.createObjectURL(blob)),
    isCutOut ? 'image/png' : 'image/jpeg',
    0.9,
  );
}

/** Gives a function that has an image drawn once it comes near the screen. They are drawn one at a time. */
export function drawWhenSeen(): (image: HTMLImageElement, draw: () => Promise<Print>) => void {
  const waiting = new Map<Element, () => Promise<Print>>();
  let turn = Promise.resolve();

  async function drawIn(image: HTMLImageElement): Promise<void> {
    const draw = waiting.get(image);
    // A game that has begun needs the thread. The observer tells of the image again when the list is back.
    if (!draw || !image.isConnected) return;
    // If it cannot be drawn, opening the entry says why.
    const print = await draw().catch(() => undefined);
    if (print) put(image, print);
    waiting.delete(image);
    observer.unobserve(image);
    await new Promise((resolve) => setTimeout(resolve));
  }

  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes)
        if (isIntersecting) turn = turn.then(() => drawIn(target as HTMLImageElement));
    },
    { rootMargin: '300px' },
  );
  return (image, draw) => {
    waiting.set(image, draw);
    observer.observe(image);
  };
}
