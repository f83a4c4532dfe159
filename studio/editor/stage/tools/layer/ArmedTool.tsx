import { Pin, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { centreOf, type Rect } from '../../../../engine/maths/geometry';
import { useStudio } from '../../../store';
import { frameOf, grown, shownRect, type Viewpoint } from '../../overlay/viewpoint';
import { useStage } from '../../stage-store';
import { mechanicsOn } from '../edits/mechanics';
import { pressWithTool, previewUnder } from '../gestures';
import { useTools } from '../tool-store';
import type { ToolLayerProps } from '../ToolLayer';
import { centredIn, onScreen, over, useSight } from './place';

/** In screen pixels. A label goes above, where a finger does not hide it. */
const LABEL_LIFT = 40;
const CHIP_PITCH = 27;
const CHIP_GAP = 5;

function touchesSide({ x, y, w, h }: Rect, view: Viewpoint): boolean {
  const frame = frameOf(view);
  return x <= 0 || y <= 0 || x + w >= frame.w || y + h >= frame.h;
}

function Preview({ view }: { view: Viewpoint }): ReactNode {
  const plan = useTools((state) => state.preview);
  const isDrawing = useStage((stage) => stage.dragging);
  const sight = useSight(view);
  const subject = plan?.adds ?? plan?.host;
  if (!plan || !subject) return null;
  const { adds, host, label, edits } = plan;
  const box = onScreen(view, subject);
  const top =
    box.y - LABEL_LIFT < sight.y ? Math.min(box.y + box.h + 12, sight.y + sight.h - 30) : box.y - LABEL_LIFT;
  const isRefused = edits.length === 0 || undefined;
  return (
    <>
      {host && (
        <div className="tool-host" data-refused={isRefused} style={over(grown(onScreen(view, host), 4))} />
      )}
      {adds && <div className="tool-addition" style={over(box)} />}
      <div className="tool-label" data-refused={isRefused} style={centredIn(sight, centreOf(box).x, top)}>
        {adds && touchesSide(adds, view) && <Pin size={11} />}
        {label}
        {adds && isDrawing && <small>{`${adds.w} × ${adds.h}`}</small>}
      </div>
    </>
  );
}

/** By each block, the mechanics that the eraser can take off it. */
function EraserChips({ view, level, targets }: ToolLayerProps): ReactNode {
  const mechanics = useStudio((studio) => studio.mechanics);
  const sight = useSight(view);
  return targets.map((target) => {
    const present = mechanicsOn(level, target, mechanics);
    if (present.length === 0) return null;
    const { x, y, w, h } = onScreen(view, shownRect(view, target));
    const [below, height] = [y + Math.min(h, CHIP_PITCH) + CHIP_GAP, present.length * CHIP_PITCH];
    const top = below + height > sight.y + sight.h ? y - CHIP_GAP - height : below;
    return (
      <div key={target.pointer} className="tool-chips" style={{ left: x + w / 2, top }}>
        {present.map(({ key, title }) => (
          <span key={key} data-erases={key} data-from={target.pointer}>
            <X size={11} />
            {title}
          </span>
        ))}
      </div>
    );
  });
}

/** Takes the pointer while a tool is in hand, and shows what it would do. */
export function ArmedTool(props: ToolLayerProps): ReactNode {
  const tool = useTools(({ armed, carried }) => armed ?? carried?.tool);
  if (!tool) return null;
  return (
    <>
      <div
        className="tool-cover"
        aria-hidden
        onPointerMove={(event) => event.buttons === 0 && previewUnder(tool, event)}
        onPointerLeave={(event) => event.buttons === 0 && useTools.setState({ preview: undefined })}
        onPointerDown={(event) => {
          if (event.button !== 0 || !event.isPrimary) return;
          event.stopPropagation();
          pressWithTool(event.nativeEvent, tool);
        }}
      >
        {tool.id === 'eraser' && <EraserChips {...props} />}
      </div>
      <Preview view={props.view} />
    </>
  );
}
