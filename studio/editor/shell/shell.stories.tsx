import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect } from 'storybook/test';
import { ErrorBoundary } from './ErrorBoundary';
import { KeyHints } from './KeyHints';
import '../stage/stage.css';

export default { title: 'Studio/Shell' } satisfies Meta;

function Crashing(): ReactNode {
  throw new Error('This panel was made to fail.');
}

export const CrashedPanel: StoryObj = {
  render: () => (
    <ErrorBoundary>
      <Crashing />
    </ErrorBoundary>
  ),
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('This panel was made to fail.');
  },
};

export const Hints: StoryObj = {
  render: () => (
    <div className="stage-hints">
      <KeyHints
        hints={[
          [['←', '→'], 'Run'],
          [['Space'], 'Jump'],
          [[], 'Drag the frame to resize it'],
        ]}
      />
    </div>
  ),
};
