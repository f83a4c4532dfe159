type ImageListener = (image: File) => void;

const listeners: ImageListener[] = [];

/** Hears of an image that is dropped on the studio, in place of any earlier listener. Returns the way to stop. */
export function onImageDropped(listener: ImageListener): () => void {
  listeners.push(listener);
  return () => void listeners.splice(listeners.lastIndexOf(listener) >>> 0, 1);
}

/** A screen that takes whatever is dropped, in the studio's place. */
interface FileTaker {
  label: string;
  take(files: File[], folders: FileSystemDirectoryEntry[]): unknown;
}

let taker: FileTaker | undefined;

/** Returns the way to stop. */
export function onFilesDropped(screen: FileTaker): () => void {
  taker = screen;
  return () => void (taker = undefined);
}

export const fileTaker = (): FileTaker | undefined => taker;

export const isImage = ({ type }: { type: string }): boolean => type.startsWith('image/');

export const takesImages = (): boolean => listeners.length > 0;

export const handOverImage = (image: File): void => listeners.at(-1)?.(image);
