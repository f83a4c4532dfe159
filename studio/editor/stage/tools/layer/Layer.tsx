import type { ReactNode } from 'react';
import { allowedBy } from '../../../../engine/level/levers';
import { sameSize } from '../../../../engine/maths/geometry';
import { useStudio } from '../../../store';
import { mechanicOn } from '../edits/mechanics';
import { useTools } from '../tool-store';
import type { ToolLayerProps } from '../ToolLayer';
import { ArmedTool } from './ArmedTool';
import { Ghosts } from './Ghosts';
import { PaneHandles } from './PaneHandles';
import { ParamHandles } from './ParamHandles';
import { Pins } from './Pins';
import { RULER_BREADTH, WhenRuler } from './WhenRuler';
import './layer.css';

export function Layer(props: ToolLayerProps): ReactNode {
  const { view, level, selected, isDragging } = props;
  const isInHand = useTools(({ armed, carried }) => Boolean(armed ?? carried));
  const isOneEditable = useStudio(({ stale, selections }) => !stale && selections.length === 1);
  const isPlaying = useStudio((studio) => studio.playing);
  const target = isOneEditable && !isDragging && !isInHand ? selected : undefined;
  const hasRulers = target !== undefined && mechanicOn(level, target, 'when') !== undefined;
  return (
    <div className="tool-layer">
      {!isDragging && !isInHand && !isPlaying && <Ghosts {...props} />}
      {target && !isPlaying && !level.scroll && !level.panes && (
        <Pins
          {...{ view, target }}
          rulers={hasRulers ? RULER_BREADTH : 0}
          matters={allowedBy(level).pickWindow || !sameSize(view.window, level.reference)}
        />
      )}
      {!isDragging && !isInHand && !isPlaying && <PaneHandles {...{ view, level, target }} />}
      {target && <ParamHandles key={target.pointer} {...{ view, level, target }} />}
      {hasRulers && <WhenRuler {...{ view, level, target }} />}
      <ArmedTool {...props} />
    </div>
  );
}
