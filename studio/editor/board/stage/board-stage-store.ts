// What the board's stage and its panels share. No document holds it.
import { create } from 'zustand';
import type { RulesetInfo } from '../../../engine/registry/ruleset';
import { useStudio, type StudioState } from '../../store';
import type { Pen } from '../edits/stroke';

export interface BoardStageState extends Omit<Pen, 'paint'> {
  /** The id of a tool. The ruleset's first, if it has none of that id. */
  tool: string | undefined;
  showsCoordinates: boolean;
  /** The cell under the brush, and what it holds, in words. */
  place: string;
  /** The line that the table is to show, and how many of its moves are played. Each request is a new object. */
  line: { moves: readonly string[]; played: number } | undefined;
}

export const BRUSH_SIZES = [1, 2, 3, 5, 8, 12];

export const useBoardStage = create<BoardStageState>(() => ({
  tool: undefined,
  size: 1,
  symmetry: 'none',
  swapsSides: true,
  showsCoordinates: true,
  place: '',
  line: undefined,
}));

export const infoOf = ({ board, rulesets }: StudioState): RulesetInfo | undefined =>
  rulesets.find(({ key }) => key === board?.ruleset);

export function showLine(moves: readonly string[], played: number): void {
  useBoardStage.setState({ line: { moves, played } });
  useStudio.getState().setPlaying(true);
}

useStudio.subscribe(({ playing, boardOutline }, before) => {
  const isOver = (before.playing && !playing) || boardOutline?.scene !== before.boardOutline?.scene;
  if (isOver && useBoardStage.getState().line) useBoardStage.setState({ line: undefined });
});
