import { useEffect, type RefObject } from 'react';
import type { Dressing } from '../../../views/board-view';
import type { Resolved } from '../../store';
import { DRAFT_SIZE, sharpSize } from '../../theme/stage/painting/easel';
import { FLAT, SOLID, usePainted, usePaintedSkin } from '../../theme/stage/painting/use-painted';
import { useSize } from '../../theme/stage/panes/use-size';

/** Keeps a view that fills `host` dressed in a look, which is painted again as it changes. */
export function useDressing(
  view: { dress(dressing: Dressing): void } | undefined,
  host: RefObject<HTMLElement | null>,
  { theme, skin }: Resolved,
  isSolid = false,
): void {
  const { w, h } = useSize(host);
  const technique = isSolid ? SOLID : FLAT;
  const surface = usePainted(theme, technique, sharpSize(Math.min(w, h))).picture;
  const marbles = usePaintedSkin(skin, technique, DRAFT_SIZE).picture;
  useEffect(() => {
    if (surface && marbles) view?.dress({ theme: surface, skin: marbles });
  }, [view, surface, marbles]);
}
