import { CornerLeftUp, CornerRightUp, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { layPath } from '../../../../engine/level/path';
import { useStudio } from '../../../store';
import { MenuItem, MenuSeparator } from '../../../ui';
import { useStage } from '../../stage-store';
import { proposeTurns } from '../edits/segments';
import { strings } from '../strings';
import { addTurn, removeTurn } from '../turns';

const WALLS = [
  ['left', CornerLeftUp],
  ['right', CornerRightUp],
] as const;

export function TurnItems(): ReactNode {
  const { level, outline, selection, select } = useStudio.getState();
  if (!level || !outline) return null;
  const { turns } = strings;
  const { start, steps, joints } = layPath(level);
  const quarters = joints.reduce<number[]>(
    (all, joint) => [...all, (all.at(-1)! + joint.turns) % 4],
    [start.quarter],
  );
  const selected = Number(/^\/segments\/(\d+)/.exec(selection ?? '')?.[1] ?? 0);
  const doomed = selected || joints.length;

  function face(index: number): void {
    select(steps.find(({ pointer }) => pointer.startsWith(`/segments/${index}/`))?.pointer);
    useStage.getState().surface?.holdUpright(quarters[index] as typeof start.quarter);
  }

  return (
    <>
      {WALLS.map(([wall, icon]) => {
        const hasRoom = proposeTurns(level, outline.physics, wall).length > 0;
        return (
          <MenuItem
            key={wall}
            icon={icon}
            label={turns.add[wall]}
            description={level.panes ? strings.levers.notWithPanes : hasRoom ? turns.addHelp : turns.noRoom}
            isDisabled={level.panes !== undefined}
            onAction={() => void addTurn(wall)}
          />
        );
      })}
      {joints.length > 0 && (
        <>
          <MenuSeparator />
          {quarters.map((quarter, index) => (
            <MenuItem
              key={index}
              icon={Pencil}
              label={turns.segment(index + 1)}
              description={turns.floor(quarter)}
              onAction={() => face(index)}
            />
          ))}
          <MenuSeparator />
          <MenuItem
            icon={Trash2}
            label={turns.remove(doomed + 1, quarters.length)}
            onAction={() => removeTurn(doomed)}
          />
        </>
      )}
    </>
  );
}
