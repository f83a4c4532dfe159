import { Group } from 'three';
import type { BoardLayout } from '../../../engine/board/layout';
import type { ThemePalette } from '../../../engine/theme/recipe';
import type { BoardPicture } from '../../board-view';
import { HINT_REACH, paintHint, type HintType } from '../../board/hints';
import { Decal } from './decal';
import { MOST_RISE } from './relief-geometry';
import { MIDDLE } from './subject';

const TYPES: HintType[] = ['selected', 'move', 'push'];

/** The shapes of the 2D view, unlit, just above any relief. */
export class BoardHints {
  readonly group = new Group();
  private readonly decals = new Map(TYPES.map((type) => [type, new Decal(160, 2 * HINT_REACH)]));

  dress(palette: ThemePalette): void {
    for (const [type, decal] of this.decals)
      decal.repaint((pen) => paintHint(pen, type, palette, { x: 0, y: 0 }, 1));
  }

  place(hints: BoardPicture['hints'], layout: BoardLayout): void {
    this.group.clear();
    for (const hint of hints) {
      const { x, y } = layout.centreOf(hint);
      const floor = hint.type === 'move' ? 0.7 * layout.heightAt(x, y) : 0;
      const mesh = this.decals.get(hint.type)!.copy();
      mesh.position.set(x - MIDDLE, floor + MOST_RISE + 0.3, y - MIDDLE);
      mesh.scale.setScalar(layout.marbleRadius);
      this.group.add(mesh);
    }
  }

  dispose(): void {
    for (const decal of this.decals.values()) decal.dispose();
  }
}
