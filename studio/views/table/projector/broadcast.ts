import type { Dressing } from '../../board-view';
import type { TablePicture, TableViewName } from '../../table-view';
import type { DressingRecipes } from '../contract';
import { openChannel, type Showing } from './channel';

/** One for the tab, so that a projector stays with it from one document's table to the next. */
const source = Math.random().toString(36).slice(2, 10);

export const projectorAddress = (view: TableViewName): string =>
  `${location.pathname}?${new URLSearchParams({ projector: view, source })}`;

export interface Broadcast {
  show(picture: TablePicture, standing: Showing['standing']): void;
  wear(recipes: DressingRecipes): void;
  dress(dressing: Dressing): void;
  dispose(): void;
}

/** Copies nothing until a projector asks to follow. */
export function startBroadcast(): Broadcast {
  const showing: Partial<Showing> = {};
  const listening = new AbortController();
  let isFollowed = false;
  const channel = openChannel((message) => {
    if (message.type === 'who') announce();
    if (message.type !== 'follow' || message.source !== source) return;
    isFollowed = true;
    channel.post({ type: 'show', source, changes: showing });
  });
  const announce = (): void => showing.scene && channel.post({ type: 'here', source });
  const leave = (): void => channel.post({ type: 'gone', source });
  addEventListener('pagehide', leave, { signal: listening.signal });
  addEventListener('pageshow', announce, { signal: listening.signal });

  function change(parts: Partial<Showing>): void {
    if (listening.signal.aborted) return;
    const isFirst = !showing.scene;
    const changed = Object.entries(parts).filter(([key, part]) => part !== showing[key as keyof Showing]);
    Object.assign(showing, parts);
    if (isFirst) announce();
    if (isFollowed) channel.post({ type: 'show', source, changes: Object.fromEntries(changed) });
  }

  function wear({ theme, skin }: DressingRecipes): void {
    const old = showing.recipes;
    if (theme !== old?.theme || skin.black !== old.skin.black || skin.white !== old.skin.white)
      change({ recipes: { theme, skin } });
  }

  return {
    show: ({ scene, snapshot, ...picture }, { toMove, ending, puzzle }) =>
      change({ scene, snapshot, picture, standing: { toMove, ending, puzzle } }),
    wear,
    dress: ({ theme, skin: { black, white } }) =>
      wear({ theme: theme.recipe, skin: { black: black.recipe, white: white.recipe } }),
    dispose() {
      if (listening.signal.aborted) return;
      listening.abort();
      leave();
      channel.close();
    },
  };
}
