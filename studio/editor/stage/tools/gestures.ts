// One press of the pointer: on an item of the palette, or on the level while a tool is armed.
import { useStudio } from '../../store';
import { editableLevel } from '../overlay/commands';
import { useStage } from '../stage-store';
import { carryOut, focusLevel, planDrawn, planUnder, pointOf, type Aim } from './actions';
import type { Plan } from './edits/plans';
import { followPointer } from './follow-pointer';
import { arm, useTools } from './tool-store';
import type { Tool } from './tools';

export const previewUnder = (tool: Tool, aim: Aim): void =>
  useTools.setState({ preview: planUnder(useStudio.getState().level, tool, aim) });

/** Whether the last press on the palette became a drag, which the click that may follow it does not undo. */
let hasLeftItsItem = false;

export const wasDraggedFromPalette = (): boolean => hasLeftItsItem;

/** An item is carried once it leaves the strip. Until then a finger scrolls the strip, so it may set off at any angle. */
export function pressOnPalette(press: PointerEvent, tool: Tool): void {
  const strip = (press.target as Element).closest('.tool-palette')!;
  const { top, bottom } = strip.getBoundingClientRect();
  const scrolled = strip.scrollLeft;
  let isCarrying = false;
  hasLeftItsItem = false;
  followPointer(press, {
    move(event) {
      isCarrying ||= tool.id !== 'select' && (event.clientY < top || event.clientY > bottom);
      if (isCarrying) {
        useTools.setState({ armed: undefined, carried: { tool, x: event.clientX, y: event.clientY } });
        previewUnder(tool, event);
      } else if (event.pointerType !== 'mouse') strip.scrollLeft = scrolled + press.clientX - event.clientX;
      hasLeftItsItem ||= isCarrying || strip.scrollLeft !== scrolled;
    },
    end(release) {
      if (!isCarrying) return;
      const plan = release && planUnder(editableLevel(), tool, release);
      useTools.setState({ carried: undefined, preview: undefined });
      if (carryOut(plan)) focusLevel();
    },
  });
}

/** A click places what the tool makes. A drag draws it, if it is a block, and otherwise only aims. */
export function pressWithTool(press: PointerEvent, tool: Tool): void {
  const corner = pointOf(press);
  const planFor = (
    level: Parameters<typeof planUnder>[0],
    aim: Aim,
    hasDragged: boolean,
  ): Plan | undefined =>
    hasDragged && tool.block ? planDrawn(level, tool, corner, aim) : planUnder(level, tool, aim);
  previewUnder(tool, press);
  followPointer(press, {
    move(event) {
      useStage.setState({ dragging: true });
      useTools.setState({ preview: planFor(useStudio.getState().level, event, true) });
    },
    end(release, hasDragged) {
      const plan = release && planFor(editableLevel(), release, hasDragged);
      useStage.setState({ dragging: false });
      useTools.setState({ preview: undefined });
      if (carryOut(plan) && !release!.shiftKey) arm(undefined);
      focusLevel();
    },
  });
}
