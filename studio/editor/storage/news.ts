// What a tab tells the others once it has written. They read it from the database themselves.

export interface News {
  pack: string;
  /** The keys of the documents that changed. */
  documents?: string[];
  isOfPlugins?: boolean;
}

export interface Newsline {
  tell(news: News): void;
  /** Returns the way to stop. */
  hear(listener: (news: News) => void): () => void;
}

let channel: BroadcastChannel | undefined;

/** One for the page, so that it does not hear itself. */
const opened = (): BroadcastChannel => (channel ??= new BroadcastChannel('playproof:1:packs'));

export const otherTabs: Newsline = {
  tell: (news) => opened().postMessage(news),
  hear(listener) {
    const onMessage = ({ data }: MessageEvent<News>): void => listener(data);
    opened().addEventListener('message', onMessage);
    return () => opened().removeEventListener('message', onMessage);
  },
};
