import { EyeOff, Moon, MoveHorizontal, MoveVertical, Sun, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LevelDocument, Scheme } from '../../../../engine/level/document';
import { centreOf, overlaps, type Size } from '../../../../engine/maths/geometry';
import type { SurfaceStatus } from '../../../../views/play';
import { useStudio } from '../../../store';
import type { Target } from '../../gestures/target';
import { shownRect } from '../../overlay/viewpoint';
import { useStage } from '../../stage-store';
import { focusLevel } from '../actions';
import { mechanicOn } from '../edits/mechanics';
import { strings } from '../strings';
import type { ToolLayerProps } from '../ToolLayer';
import { centredIn, onScreen, useSight } from './place';
import { limitsOn } from './WhenRuler';

/** In screen pixels. */
const LABEL_GAP = 5;
const LABEL_HEIGHT = 18;
/** Below this, words would bury the level, and only the selection has them. */
const SMALLEST_SCALE_FOR_WORDS = 0.4;

const absentIn = (status: SurfaceStatus | undefined): string[] =>
  status?.scene?.blocks.flatMap(({ pointer }, index) =>
    status.snapshot?.blocks[index]?.exists === false ? [pointer] : [],
  ) ?? [];

function reasonsFor(
  level: LevelDocument,
  target: Target,
  { w, h }: Size,
  scheme: Scheme,
): [LucideIcon, string][] {
  const { ghosts } = strings;
  const only = mechanicOn(level, target, 'scheme') as Scheme | undefined;
  const { minW = 0, maxW = Infinity, minH = 0, maxH = Infinity } = limitsOn(level, target);
  const reasons: [LucideIcon, string][] = [];
  if (only && only !== scheme) reasons.push([only === 'light' ? Sun : Moon, ghosts[only]]);
  if (w < minW || w > maxW) reasons.push([MoveHorizontal, w < minW ? ghosts.minW(minW) : ghosts.maxW(maxW)]);
  if (h < minH || h > maxH) reasons.push([MoveVertical, h < minH ? ghosts.minH(minH) : ghosts.maxH(maxH)]);
  return reasons.length > 0 ? reasons : [[EyeOff, ghosts.other]];
}

/** Says why each block that the view only outlines is absent. A press on the words selects it. */
export function Ghosts({ view, level, targets, selected }: ToolLayerProps): ReactNode {
  const absent = useStage(useShallow(({ status, showHidden }) => (showHidden ? absentIn(status) : [])));
  const scheme = useStage(({ status }) => status?.scheme ?? 'dark');
  const sight = useSight(view);
  if (absent.length === 0) return null;
  return targets
    .filter(({ pointer }) => absent.includes(pointer))
    .map((target) => {
      const box = onScreen(view, shownRect(view, target));
      if (!overlaps(box, sight)) return null;
      const isTall = box.h > 3 * LABEL_HEIGHT;
      // The selection's own label is usually below it.
      const beside = target === selected ? box.y - LABEL_HEIGHT - 2 * LABEL_GAP : box.y + box.h + LABEL_GAP;
      const top = isTall
        ? centreOf(box).y + LABEL_HEIGHT
        : Math.min(beside, sight.y + sight.h - LABEL_HEIGHT);
      return (
        <div
          key={target.pointer}
          className="tool-ghost"
          style={centredIn(sight, centreOf(box).x, top)}
          onPointerDown={(event) => event.stopPropagation()}
          onClick={() => {
            useStudio.getState().select(target.pointer);
            focusLevel();
          }}
        >
          {reasonsFor(level, target, view.window, scheme).map(([Icon, text]) => (
            <span key={text} title={text}>
              <Icon size={11} aria-hidden />
              {(view.scale >= SMALLEST_SCALE_FOR_WORDS || target === selected) && text}
            </span>
          ))}
        </div>
      );
    });
}
