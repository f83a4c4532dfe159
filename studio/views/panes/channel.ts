// What the two windows of one game say to each other.
import type { Scene } from '../../engine/level/snapshot';
import type { Point, Rect } from '../../engine/maths/geometry';
import type { Picture } from '../level-view';

/** Places are those of a window's content, on the screen. */
export type Message =
  /** From the first window, which owns the simulation. `scene` is sent when it has changed. */
  | ({ type: 'show'; scene?: Scene } & Pick<Picture, 'snapshot' | 'events' | 'ghost' | 'rewinding'>)
  | { type: 'place'; at: Rect }
  /** From the second. */
  | { type: 'hello' | 'blur' }
  | { type: 'moved'; to: Point; byHand: boolean }
  | { type: 'key'; code: string; isDown: boolean };

export interface Channel {
  post(message: Message): void;
  close(): void;
}

/** `name` is one game's own, so that two games at once never hear each other. */
export function openChannel(host: Window, name: string, receive: (message: Message) => void): Channel {
  const channel = new (host as typeof window).BroadcastChannel(name);
  channel.onmessage = ({ data }) => receive(data);
  return { post: (message) => channel.postMessage(message), close: () => channel.close() };
}
