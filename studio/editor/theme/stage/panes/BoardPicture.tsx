import { Box } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { mountFlatBoard, SAMPLE_BOARD } from '../../../../views/board';
import type { BoardView, MountBoardView } from '../../../../views/board-view';
import type { Resolved } from '../../../store/state';
import { EmptyState } from '../../../ui';
import { DRAFT_SIZE, sharpSize } from '../painting/easel';
import { FLAT, SOLID, usePainted, usePaintedSkin } from '../painting/use-painted';
import { strings } from '../strings';
import { Picture } from './Picture';
import { useSize } from './use-size';

const solidViews = (): Promise<typeof import('../../../../views/three/board')> =>
  import('../../../../views/three/board');

const MOUNTS = {
  flat: async () => mountFlatBoard,
  solid: async () => (await solidViews()).mountSolidBoard,
  marbles: async () => (await solidViews()).mountSolidMarbles,
} satisfies Record<string, () => Promise<MountBoardView>>;

/** The board in 2D or 3D, or its marbles in 3D. A new `view` needs a new `key`. */
export function BoardPicture({
  theme,
  skin,
  view: name,
}: Resolved & { view: keyof typeof MOUNTS }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<BoardView>();
  const [refusal, setRefusal] = useState<string>();
  const { w, h } = useSize(host);
  const technique = name === 'flat' ? FLAT : SOLID;
  const size = sharpSize(Math.min(w, h));
  const surface = usePainted(theme, technique, name === 'marbles' ? 512 : size);
  const marbles = usePaintedSkin(skin, technique, name === 'marbles' ? size : DRAFT_SIZE);

  useEffect(() => {
    let mounted: BoardView | undefined;
    let isGone = false;
    MOUNTS[name]()
      .then((mount) => {
        if (isGone) return;
        mounted = mount(host.current!);
        mounted.draw(SAMPLE_BOARD);
        setView(mounted);
      })
      .catch((failure: Error) => setRefusal(failure.message));
    return () => {
      isGone = true;
      mounted?.dispose();
    };
  }, [name]);
  useEffect(() => {
    if (surface.picture && marbles.picture) view?.dress({ theme: surface.picture, skin: marbles.picture });
  }, [view, surface.picture, marbles.picture]);

  if (refusal !== undefined)
    return <EmptyState icon={Box} title={strings.noSolid} help={refusal} role="alert" />;
  const shown = view && marbles.picture && surface.picture;
  return (
    <Picture
      host={host}
      size={shown?.size}
      recipe={shown?.recipe}
      failure={surface.failure ?? marbles.failure}
    />
  );
}
