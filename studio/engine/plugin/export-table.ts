import type { BoardDocument } from '../board/document';
import { sceneOf, setUpGame } from '../board/game';
import { BoardLayout, restsInGutter } from '../board/layout';
import { cupProfile, RIM_PROFILES, TILE_RIM_PROFILES } from '../board/profile';
import type { BoardTable } from '../registry/export-kit';
import type { Registry } from '../registry/registry';

/** A board as an exporter sees it, with the shape that the views give it. */
export function tableOf(board: BoardDocument, registry: Registry): BoardTable {
  const game = setUpGame(board, registry);
  const scene = sceneOf(game);
  const snapshot = game.rules.snapshot(game.state, {});
  const hasCups = scene.cells === 'cups';
  return {
    ...scene,
    grid: game.grid,
    snapshot,
    shapeOf(cells) {
      const layout = new BoardLayout(cells, scene.cells);
      return {
        pitch: layout.pitch,
        marbleRadius: layout.marbleRadius,
        cup: hasCups ? cupProfile(layout.cupRadius) : undefined,
        rim: structuredClone(hasCups ? RIM_PROFILES : TILE_RIM_PROFILES),
        edge: layout.outline(0),
        gutter: hasCups ? restsInGutter(layout, snapshot.gutter, 'exit', scene.art) : [],
        centreOf: (cell) => layout.centreOf(cell),
        heightAt: (x, y) => (hasCups ? layout.heightAt(x, y) : 0),
        edgeAt: (x, y) => layout.edgeAt(x, y),
      };
    },
  };
}
