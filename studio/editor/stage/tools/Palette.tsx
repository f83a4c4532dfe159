import { useEffect, useMemo, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useShallow } from 'zustand/react/shallow';
import { useStudio, type StudioState } from '../../store';
import { useSettled } from '../../store/use-settled';
import { targetAt, targetsOf } from '../gestures/target';
import { dismissGhost } from '../ghost';
import { useStage } from '../stage-store';
import { applyToSelection, focusLevel } from './actions';
import { mechanicOn } from './edits/mechanics';
import { pressOnPalette, wasDraggedFromPalette } from './gestures';
import { PaletteView } from './PaletteView';
import { strings } from './strings';
import { listenForToolKeys } from './tool-keys';
import { arm, useTools } from './tool-store';
import { ToolPicture } from './ToolPicture';
import { listTools, type Tool } from './tools';

function appliedAmong(tools: readonly Tool[], { level, selection }: StudioState): string[] {
  const target = level && targetAt(targetsOf(level), selection);
  if (!level || !target) return [];
  return tools
    .filter(({ mechanic, choice }) => {
      const value =
        mechanic && mechanic.key !== target.extraKind ? mechanicOn(level, target, mechanic.key) : undefined;
      return value !== undefined && (choice ?? value) === value;
    })
    .map(({ id }) => id);
}

function pick(tool: Tool, by: 'pointer' | 'keyboard'): void {
  if (by === 'pointer' && wasDraggedFromPalette()) return;
  const isInHand = useTools.getState().armed?.id === tool.id;
  arm(by === 'pointer' && !isInHand ? tool : undefined);
  if (by === 'keyboard' && tool.id !== 'select') applyToSelection(tool);
  else focusLevel();
}

function startCarrying(press: PointerEvent, tool: Tool): void {
  dismissGhost();
  pressOnPalette(press, tool);
}

/** The item under the pointer, until it is over the level, which then shows what it would do. */
function Carried(): ReactNode {
  const carried = useTools(({ carried, preview }) => (preview?.adds ? undefined : carried));
  const scheme = useStudio((studio) => studio.appearance);
  if (!carried) return null;
  return createPortal(
    <div className="tool-carried" style={{ left: carried.x, top: carried.y }}>
      <ToolPicture tool={carried.tool} scheme={scheme} />
    </div>,
    document.body,
  );
}

/** Takes the place of the stage's line of hints, while there is no notice to read there. */
function ArmedHint({ tool }: { tool: Tool }): ReactNode {
  const hasNotice = useStage(({ notice }) => notice !== undefined);
  const { place, draw, erase, touch } = strings.armed;
  if (hasNotice) return null;
  return (
    <p className="tool-hint">
      <b>{tool.title}</b>
      <span data-for="mouse">{tool.id === 'eraser' ? erase : tool.block ? draw : place}</span>
      <span data-for="touch">{touch}</span>
    </p>
  );
}

export function Palette(): ReactNode {
  const mechanics = useStudio((studio) => studio.mechanics);
  const tools = useMemo(() => listTools(mechanics), [mechanics]);
  const applied = useSettled(useShallow((studio) => appliedAmong(tools, studio)));
  const scheme = useStudio((studio) => studio.appearance);
  const isDisabled = useStudio((studio) => studio.stale);
  const armed = useTools((state) => state.armed);
  const announcement = useTools((state) => state.announcement);

  useEffect(() => {
    if (isDisabled) return;
    const stopListening = listenForToolKeys(tools);
    return () => {
      stopListening();
      arm(undefined);
    };
  }, [tools, isDisabled]);

  if (mechanics.length === 0) return null;
  return (
    <>
      <PaletteView
        {...{ tools, applied, scheme, isDisabled }}
        armed={armed?.id ?? 'select'}
        onPointerDown={startCarrying}
        onPick={pick}
      />
      {armed && <ArmedHint tool={armed} />}
      <Carried />
      <p className="tool-announcement" aria-live="polite">
        {announcement}
      </p>
    </>
  );
}
