import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, type ReactNode } from 'react';
import { KINDS } from '../kinds';
import { useStudio } from '../store';
import { builtInsOf } from '../store/library';
import { builtIns } from '../workspace/built-ins';
import { NewBoard } from './NewBoard';
import { BoardInspector, BoardParts } from './panels';
import { BoardStage } from './stage/BoardStage';
import '../shell/shell.css';

interface Args {
  /** In levels/boards. */
  file: string;
  playing?: boolean;
  isMaking?: boolean;
}

/** The lines, the stage and the inspector, on the real store and its workers. */
function Editor({ file, playing = false, isMaking = false }: Args): ReactNode {
  useEffect(() => {
    builtIns.forEach(useStudio.getState().put);
    useStudio.setState({ library: builtInsOf(builtIns) });
    void KINDS.board.start().then(() => {
      useStudio.getState().open(`example:boards/${file}.json`);
      useStudio.setState({ playing });
    });
  }, [file, playing]);
  return (
    <div style={{ display: 'grid', gridTemplate: '680px / 240px 760px 300px' }}>
      <div className="pane">
        <BoardParts />
      </div>
      <div className="centre-stage">
        <BoardStage />
      </div>
      <div className="pane">
        <BoardInspector />
      </div>
      {isMaking && <NewBoard />}
    </div>
  );
}

export default {
  title: 'Editors/Board',
  component: Editor,
  args: { file: 'crossfire' },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Puzzle: Story = {};
export const Playing: Story = { args: { playing: true } };
export const Estate: Story = { args: { file: 'millbrook' } };
export const World: Story = { args: { file: 'the-far-isles' } };
export const New: Story = { args: { isMaking: true } };
