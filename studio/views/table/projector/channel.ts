// What tables and projectors say to each other, within one browser and one origin.
import type { BoardUpdate } from '../../../engine/board/protocol';
import type { BoardScene, BoardSnapshot } from '../../../engine/board/snapshot';
import type { TablePicture } from '../../table-view';
import type { DressingRecipes } from '../contract';

/** Each part is sent when it has changed. */
export interface Showing {
  scene: BoardScene;
  snapshot: BoardSnapshot;
  picture: Omit<TablePicture, 'scene' | 'snapshot'>;
  standing: Pick<BoardUpdate, 'toMove' | 'ending' | 'puzzle'>;
  recipes: DressingRecipes;
}

/** `source` names a table's tab. */
export type Message =
  /** From a projector. */
  | { type: 'who' }
  | { type: 'follow'; source: string }
  /** From a table. */
  | { type: 'here' | 'gone'; source: string }
  | { type: 'show'; source: string; changes: Partial<Showing> };

export interface Channel {
  post(message: Message): void;
  close(): void;
}

export function openChannel(receive: (message: Message) => void): Channel {
  const channel = new BroadcastChannel('playproof:1:projector');
  channel.onmessage = ({ data }) => receive(data);
  return { post: (message) => channel.postMessage(message), close: () => channel.close() };
}
