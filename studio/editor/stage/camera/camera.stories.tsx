import type { StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { useState, type ReactNode } from 'react';
import { nextStop } from './placing';
import { ZoomControls } from './ZoomControls';

export default { title: 'Stage/Zoom controls' };

function Zoomable({ from, hasSelection = false }: { from: number; hasSelection?: boolean }): ReactNode {
  const [scale, setScale] = useState(from);
  const after = {
    zoomIn: nextStop(scale, 1),
    zoomOut: nextStop(scale, -1),
    zoomToFit: from,
    zoomToSelection: 2.5,
    zoomToActual: 1,
  };
  return (
    <div style={{ position: 'relative', width: 260, height: 160, background: 'var(--canvas)' }}>
      <ZoomControls {...{ scale, hasSelection }} onAction={(action) => setScale(after[action])} />
    </div>
  );
}

export const Fitted = { render: () => <Zoomable from={0.82} /> };
export const LongWorld = { render: () => <Zoomable from={0.04} /> };
export const WithSelection = { render: () => <Zoomable from={8} hasSelection /> };

export const ZoomedIn: StoryObj = {
  render: () => <Zoomable from={0.82} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Zoom in' }));
    await expect(canvas.getByRole('button', { name: 'Zoom level: 100%' })).toBeVisible();
  },
};
