import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import { allowedBy } from '../../engine/level/levers';
import { sameSize, sizeLabel } from '../../engine/maths/geometry';
import type { KeyLabels } from '../../views/play';
import { useStudio } from '../store';
import { targetAt, targetsOf, type Target } from './gestures/target';
import { useStage } from './stage-store';

type Hint = [keys: string[], text: string];

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);
const ALT = IS_APPLE ? '⌥' : 'Alt';

function playingHints(level: LevelDocument, { narrower, wider, shorter, taller }: KeyLabels): Hint[] {
  const resizing: Hint = [[shorter, narrower, taller, wider], 'or the frame’s handles resize the window'];
  return [
    [['←', '→'], 'run'],
    [['Space'], 'jump'],
    ...(allowedBy(level).pickWindow ? [resizing] : []),
    [['Esc'], 'stop'],
  ];
}

function editingHints(target: Target | undefined, dragging: boolean): Hint[] {
  const carrying: Hint[] =
    target?.kind === 'step' || target?.kind === 'start' ? [[[ALT], 'carries the later steps']] : [];
  if (dragging)
    return [
      ...carrying,
      [['Shift'], 'one axis'],
      [[IS_APPLE ? '⌘' : 'Ctrl'], 'no snapping'],
      [['Esc'], 'cancel'],
    ];
  if (!target)
    return [
      [[], 'Drag a block to move it'],
      [[], 'Double-click to add a step'],
    ];
  if (target.fixedBecause) return [[[], target.fixedBecause]];
  return [[['←', '↑', '↓', '→'], 'nudge'], ...carrying, [[',', '.'], 'previous, next']];
}

/** One quiet line on what can be done now, or on why the last gesture did nothing. */
export function HintLine(): ReactNode {
  const level = useStudio((studio) => (studio.stale && !studio.playing ? undefined : studio.level));
  const selection = useStudio((studio) => studio.selection);
  const notice = useStage((stage) => stage.notice);
  const dragging = useStage((stage) => stage.dragging);
  const mode = useStage(({ status }) => status?.mode);
  const keyLabels = useStage(({ status }) => status?.keyLabels);
  const isReference = useStage(({ status }) => !level || !status || sameSize(status.window, level.reference));

  let hints: Hint[] = [];
  if (level && mode === 'playing' && keyLabels) hints = playingHints(level, keyLabels);
  if (level && mode === 'stopped') {
    const target = targetAt(targetsOf(level), selection);
    hints = editingHints(target, dragging);
    if (target?.laid && !isReference)
      hints.unshift([[], `Reach is measured at ${sizeLabel(level.reference)}`]);
  }
  return (
    <div className="stage-hints">
      <p className="stage-notice" aria-live="polite">
        {notice && <Info size={13} aria-hidden />}
        {notice}
      </p>
      {!notice &&
        hints.map(([keys, text]) => (
          <span key={text} data-keys={keys.length > 0 || undefined}>
            {keys.map((key) => (
              <kbd key={key} className="stage-key">
                {key}
              </kbd>
            ))}
            {text}
          </span>
        ))}
    </div>
  );
}
