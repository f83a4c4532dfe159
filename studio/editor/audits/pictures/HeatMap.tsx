import { Play } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { allowedBy, openingWindow } from '../../../engine/level/levers';
import { clamp, sameSize, sizeLabel, type Size } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { Button } from '../../ui';
import { strings } from '../strings';
import { trySize } from '../watch';
import type { PictureProps } from './props';
import { useStageWindow } from './StageMarks';

const MOVES: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** Widths run across and heights down, so that a cell lies where the window's corner would. */
export function HeatMap({ data: { widths, heights, finishes }, level }: PictureProps<'sizes'>): ReactNode {
  const onStage = useStageWindow();
  const [focused, setFocused] = useState(level.reference);
  if (!allowedBy(level).pickWindow) return null;
  const [column, row] = [widths.indexOf(focused.w), heights.indexOf(focused.h)].map((at) => Math.max(0, at));

  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    const [x, y] = [
      clamp(column + move[0], 0, widths.length - 1),
      clamp(row + move[1], 0, heights.length - 1),
    ];
    event.currentTarget.querySelectorAll('button')[y * widths.length + x].focus();
  }

  function cell(size: Size, isWon: boolean, isFocused: boolean): ReactNode {
    const [isReference, isOpening] = [sameSize(size, level.reference), sameSize(size, openingWindow(level))];
    const label = [
      `${sizeLabel(size)}: ${isWon ? strings.sizes.canFinish : strings.runs.notFound}`,
      ...(isReference ? [strings.sizes.isReference] : []),
      ...(isOpening ? [strings.sizes.isOpening] : []),
    ].join(', ');
    return (
      <td key={size.w}>
        <button
          type="button"
          aria-label={label}
          title={label}
          aria-current={sameSize(size, onStage) || undefined}
          data-won={isWon || undefined}
          tabIndex={isFocused ? 0 : -1}
          onFocus={() => setFocused(size)}
          onClick={() => trySize(size)}
        >
          {isReference && 'R'}
          {isOpening && 'O'}
        </button>
      </td>
    );
  }

  return (
    <div className="audit-picture audit-heat">
      <table role="grid" aria-label={strings.sizes.table} onKeyDown={onKeyDown}>
        <tbody>
          <tr>
            <th scope="col">{strings.sizes.corner}</th>
            {widths.map((w) => (
              <th key={w} scope="col">
                {w}
              </th>
            ))}
          </tr>
          {heights.map((h, y) => (
            <tr key={h}>
              <th scope="row">{h}</th>
              {widths.map((w, x) => cell({ w, h }, finishes[y][x], x === column && y === row))}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="audit-actions">
        <ul className="audit-legend" aria-label={strings.legend}>
          <li>
            <i data-won /> {strings.sizes.finished}
          </li>
          <li>
            <i /> {strings.sizes.noRun}
          </li>
          <li>
            <b>R</b> {strings.sizes.reference}
          </li>
          <li>
            <b>O</b> {strings.sizes.opening}
          </li>
        </ul>
        <Button icon={Play} onPress={() => useStudio.getState().setPlaying(true)}>
          {strings.sizes.try(sizeLabel(onStage))}
        </Button>
      </div>
    </div>
  );
}
