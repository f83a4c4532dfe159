import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import { allowedBy } from '../../engine/level/levers';
import { sameSize, sizeLabel } from '../../engine/maths/geometry';
import type { KeyLabels } from '../../views/play';
import { useStudio } from '../store';
import { useSettled } from '../store/use-settled';
import { selectablesOf } from './gestures/goal';
import { targetsAmong, type Target } from './gestures/target';
import { strings } from './overlay/strings';
import { useStage } from './stage-store';

type Hint = [keys: string[], text: string];

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);
const { keys: KEYS, hints: HINTS } = strings;
const ALT = IS_APPLE ? '⌥' : KEYS.alt;
const ARROWS = ['←', '↑', '↓', '→'];

function playingHints(level: LevelDocument, { narrower, wider, shorter, taller }: KeyLabels): Hint[] {
  const { pickWindow, movePane } = allowedBy(level);
  const resizing: Hint = [[shorter, narrower, taller, wider], movePane ? HINTS.movePane : HINTS.resize];
  return [
    [['←', '→'], HINTS.run],
    [[KEYS.space], HINTS.jump],
    ...(pickWindow || movePane ? [resizing] : []),
    [[KEYS.escape], HINTS.stop],
  ];
}

function editingHints(group: readonly Target[], dragging: boolean): Hint[] {
  const hasPlatform = group.some(({ kind }) => kind === 'step' || kind === 'start');
  const carrying: Hint[] = hasPlatform ? [[[ALT], HINTS.carry]] : [];
  const target = group.at(0);
  if (dragging)
    return [
      ...carrying,
      [[KEYS.shift], HINTS.oneAxis],
      [[IS_APPLE ? '⌘' : KEYS.control], HINTS.noSnapping],
      [[KEYS.escape], HINTS.cancel],
    ];
  if (!target)
    return [
      [[], HINTS.drag],
      [[], HINTS.add],
      [[], HINTS.box],
    ];
  if (group.length > 1)
    return [
      [[], strings.selected(group.length)],
      [ARROWS, HINTS.nudge],
      ...carrying,
      [[KEYS.shift], HINTS.toggle],
    ];
  if (target.standsOn)
    return [
      [[], HINTS.dragGoal],
      [['←', '→'], HINTS.otherPlatform],
    ];
  if (target.fixedBecause) return [[[], target.fixedBecause]];
  return [[ARROWS, HINTS.nudge], ...carrying, [[',', '.'], HINTS.neighbours]];
}

/** One quiet line on what can be done now, or on why the last gesture did nothing. */
export function HintLine(): ReactNode {
  const level = useSettled((studio) => (studio.stale && !studio.playing ? undefined : studio.level));
  const selections = useStudio((studio) => studio.selections);
  const notice = useStage((stage) => stage.notice);
  const dragging = useStage((stage) => stage.dragging);
  const mode = useStage(({ status }) => status?.mode);
  const keyLabels = useStage(({ status }) => status?.keyLabels);
  const isReference = useStage(({ status }) => !level || !status || sameSize(status.window, level.reference));

  let hints: Hint[] = [];
  if (level && mode === 'playing' && keyLabels) hints = playingHints(level, keyLabels);
  if (level && mode === 'stopped') {
    const group = targetsAmong(selectablesOf(level), selections);
    hints = editingHints(group, dragging);
    if (group[0]?.laid && !isReference) hints.unshift([[], HINTS.measuredAt(sizeLabel(level.reference))]);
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
