// The scripts that a page fetches when the game is asked for. Each leaves what it has on its own element.
import type { LevelDocument } from '../../engine/level/document';
import type { Entry, Game } from '../pack/game';

/** What all of a page's scripts give, put together. */
export interface Parts {
  game: Pick<Game, 'play'>;
  modules?: Entry['modules'];
  /** Only the plain player of levels has it. */
  generateLevel?(seed: number, tier: number): LevelDocument;
}

const fetched = new Map<string, Promise<object | undefined>>();

export const offer = (data: Parts): unknown => Object.assign(document.currentScript!, { data });

/** Scripts run in the order in which they are asked for. One that failed is tried afresh the next time. */
export function fetchPart(src: string): Promise<object | undefined> {
  const fetchIt = (): Promise<object | undefined> =>
    new Promise((resolve, reject) => {
      const script: HTMLScriptElement & { data?: object } = document.createElement('script');
      Object.assign(script, { src, async: false });
      script.onload = () => resolve(script.data);
      script.onerror = () => {
        fetched.delete(src);
        reject(new Error(src));
      };
      document.head.append(script);
    });
  if (!fetched.has(src)) fetched.set(src, fetchIt());
  return fetched.get(src)!;
}

export const fetchParts = async (scripts: readonly string[]): Promise<Parts> =>
  Object.assign({}, ...(await Promise.all(scripts.map(fetchPart))));
