type ImageListener = (image: File) => void;

const listeners: ImageListener[] = [];

/** Hears of an image that is dropped on the studio, in place of any earlier listener. Returns the way to stop. */
export function onImageDropped(listener: ImageListener): () => void {
  listeners.push(listener);
  return () => void listeners.splice(listeners.lastIndexOf(listener) >>> 0, 1);
}

export const isImage = ({ type }: { type: string }): boolean => type.startsWith('image/');

export const takesImages = (): boolean => listeners.length > 0;

export const handOverImage = (image: File): void => listeners.at(-1)?.(image);
