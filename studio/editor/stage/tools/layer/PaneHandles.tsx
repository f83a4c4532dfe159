import { AppWindow, Move, MoveDiagonal2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelDocument } from '../../../../engine/level/document';
import type { Point, Rect } from '../../../../engine/maths/geometry';
import { PANE_BAR_PX } from '../../../../views/canvas/panes';
import { targetsOf, type Target } from '../../gestures/target';
import { grown, shownRect, svgRect, type Viewpoint } from '../../overlay/viewpoint';
import { changeLevel } from '../actions';
import {
  isInSecond,
  mayTravel,
  movePane,
  resizePane,
  setTravels,
  travels,
  type PaneName,
} from '../edits/panes';
import { strings } from '../strings';
import { Handle } from './Handle';
import { at, onScreen } from './place';

/** In screen pixels: under the block, clear of its own handles. */
const SWITCH_DROP = 34;

interface Props {
  view: Viewpoint;
  level: LevelDocument;
}

function OnePane({ view, level, name, pane }: Props & { name: PaneName; pane: Rect }): ReactNode {
  const { x, y, w, h } = onScreen(view, pane);
  const inWorld = (by: Point): Point => ({ x: by.x / view.scale, y: by.y / view.scale });
  return (
    <>
      <Handle
        shape="arrow"
        place={{ x: x + w / 2, y: y - (PANE_BAR_PX * view.scale) / 2 }}
        label={strings.panes.move[name]}
        value={{ now: pane.x, min: 0, max: level.reference.w, text: `${pane.x}, ${pane.y}` }}
        drag={(now, by) => movePane(now, name, inWorld(by))}
        nudge={(now, by) => movePane(now, name, by)}
      >
        <Move size={12} strokeWidth={2.5} aria-hidden />
      </Handle>
      <Handle
        shape="arrow"
        place={{ x: x + w, y: y + h }}
        label={strings.panes.resize[name]}
        value={{ now: pane.w, min: 0, max: level.reference.w, text: `${pane.w} × ${pane.h}` }}
        drag={(now, by) => resizePane(now, name, inWorld(by))}
        nudge={(now, by) => resizePane(now, name, by)}
      >
        <MoveDiagonal2 size={12} strokeWidth={2.5} aria-hidden />
      </Handle>
    </>
  );
}

/** Offered on a block that lies in the second pane. */
function TravelSwitch({ view, level, target }: Props & { target: Target }): ReactNode {
  const isOn = travels(level, target);
  if (!mayTravel(target) || !(isOn || isInSecond(level, target))) return null;
  const { x, y, w, h } = onScreen(view, shownRect(view, target));
  return (
    <button
      type="button"
      className="tool-travels"
      style={at({ x: x + w / 2, y: y + h + SWITCH_DROP })}
      aria-pressed={isOn}
      onPointerDown={(event) => event.stopPropagation()}
      onKeyDown={(event) => (event.key === 'Enter' || event.key === ' ') && event.stopPropagation()}
      onClick={() => changeLevel(() => setTravels(target, !isOn))}
    >
      <AppWindow size={13} aria-hidden />
      {strings.panes.travels}
    </button>
  );
}

function TravellerMarks({ view, level }: Props): ReactNode {
  return (
    <svg className="tool-lines" aria-hidden>
      {targetsOf(level)
        .filter((target) => travels(level, target))
        .map((target) => (
          <rect
            key={target.pointer}
            {...svgRect(grown(onScreen(view, shownRect(view, target)), 3))}
            rx={4}
            data-faint
          />
        ))}
    </svg>
  );
}

export function PaneHandles({ target, ...props }: Props & { target: Target | undefined }): ReactNode {
  const { panes } = props.level;
  if (!panes) return null;
  return (
    <>
      <TravellerMarks {...props} />
      <OnePane {...props} name="first" pane={panes.first} />
      <OnePane {...props} name="second" pane={panes.second} />
      {target && <TravelSwitch {...props} target={target} />}
    </>
  );
}
