import { layoutOfScene, restsInGutter, type BoardLayout } from '../../engine/board/layout';
import { TEXTURE_SIZE } from '../../engine/registry/drawing';
import type { MountTableView } from '../table-view';
import { mountFlatBoard } from './mount';

export const mountFlatTable: MountTableView = (container, listener) => {
  const board = mountFlatBoard(container);
  const canvas = container.lastElementChild!.querySelector('canvas')!;
  let layout: BoardLayout | undefined;
  function cellAt({ x, y }: { x: number; y: number }) {
    const { left, top, width } = canvas.getBoundingClientRect();
    return layout?.cellAt(((x - left) * TEXTURE_SIZE) / width, ((y - top) * TEXTURE_SIZE) / width);
  }
  canvas.addEventListener('click', (event) => {
    const cell = cellAt(event);
    if (cell) listener.tap(cell);
  });
  return {
    ...board,
    cellAt,
    pointOf(cell) {
      const { left, top, width } = canvas.getBoundingClientRect();
      const { x, y } = layout?.centreOf(cell) ?? { x: 0, y: 0 };
      return { x: left + (x * width) / TEXTURE_SIZE, y: top + (y * width) / TEXTURE_SIZE };
    },
    draw({ scene, snapshot, hints, gutter }) {
      layout = layoutOfScene(scene, layout);
      const sideOf = (art: string) => scene.art[art].side ?? 'black';
      board.draw({
        cells: layout.cells,
        marbles: snapshot.pieces.map((piece) => ({ ...piece, side: sideOf(piece.art) })),
        ejected: restsInGutter(layout, snapshot.gutter, gutter, scene.art).map(({ art, turn }) => ({
          side: sideOf(art),
          turn,
        })),
        hints: hints.flatMap(({ q, r, type }) => (type === 'able' ? [] : { q, r, type })),
      });
    },
  };
};
