import { openChannel, type Showing } from './channel';

/** A tab that changes its table is gone for a moment. */
const GRACE_MS = 600;

export interface Follower {
  show(changes: Partial<Showing>): void;
  lost(): void;
}

/**
 * Follows one tab: `favourite`, or else the first to answer, which then becomes the favourite. Another stands in
 * only while that one has no table. Returns what stops it.
 */
export function follow(follower: Follower, favourite?: string): () => void {
  let followed: string | undefined;
  let grace: ReturnType<typeof setTimeout> | undefined;
  const channel = openChannel((message) => {
    if (message.type === 'here' && (!followed || [followed, favourite].includes(message.source))) {
      clearTimeout(grace);
      followed = message.source;
      favourite ??= followed;
      channel.post({ type: 'follow', source: followed });
    } else if (message.type === 'show' && message.source === followed) follower.show(message.changes);
    else if (message.type === 'gone' && message.source === followed) {
      clearTimeout(grace);
      grace = setTimeout(() => {
        followed = undefined;
        follower.lost();
        channel.post({ type: 'who' });
      }, GRACE_MS);
    }
  });
  channel.post({ type: 'who' });
  return () => {
    clearTimeout(grace);
    channel.close();
  };
}
