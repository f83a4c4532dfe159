import { useMemo, useState } from 'react';
import type { BoardDocument } from '../../engine/board/document';
import { DEFAULT_BOARD_THEME } from '../../engine/board/document';
import { createLibrary } from '../../engine/theme/document';
import { resolveSkin } from '../../engine/theme/resolve';
import { useStudio, type Resolved, type StudioState } from '../store';
import { resolveRecipe } from '../store/resolve-recipe';
import { shared } from '../store/shared';

type Named = Pick<BoardDocument, 'theme' | 'skin'>;

/** The theme and the marbles that a board wears. A name that means nothing gives the default. */
export function lookOf(
  board: Named,
  { library, layerTypes }: Pick<StudioState, 'library' | 'layerTypes'>,
): Resolved {
  const { themes, skin: skinNamed } = createLibrary(library);
  const [theme] = [...themes(board.theme ?? DEFAULT_BOARD_THEME), ...themes(DEFAULT_BOARD_THEME)];
  const { resolved } = resolveRecipe(theme, library, layerTypes, false);
  const skin = board.skin && skinNamed(board.skin);
  return skin ? { ...resolved, skin: resolveSkin(skin, layerTypes).skin } : resolved;
}

/** Follows the library. Each part stays the same object while it is equal, and so is not painted again. */
export function useLook({ theme, skin }: Named): Resolved {
  const library = useStudio((studio) => studio.library);
  const layerTypes = useStudio((studio) => studio.layerTypes);
  const now = useMemo(
    () => lookOf({ theme, skin }, { library, layerTypes }),
    [theme, skin, library, layerTypes],
  );
  const [kept, keep] = useState(now);
  const look = shared(kept, now);
  if (look !== kept) keep(look);
  return look;
}
