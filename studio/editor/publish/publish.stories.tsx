import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { openSource } from '../../engine/document/source';
import { error } from '../../engine/finding';
import { PublishError } from '../../publish/publication';
import { Blockers } from './Blockers';
import { Downloads } from './Downloads';
import { Preview } from './Preview';

export default {
  title: 'Studio/Publish',
  decorators: (Story) => (
    <div style={{ display: 'grid', gap: 16, maxWidth: 560, padding: 20, background: 'var(--raised)' }}>
      <Story />
    </div>
  ),
} satisfies Meta;

const problems = openSource('{}').place([
  error('audit/slow', '', 'No run was found with the platforms at half speed.', 'Shorten the ride.'),
]);
const html = '<html lang="en"><title>Tidepools</title><main><h1>Tidepools</h1></main>';
const page = new File([html], 'tidepools.html');

export const Blocked: StoryObj = {
  render: () => (
    <Blockers
      onGo={() => {}}
      blockers={[
        { type: 'plugin', name: 'portal', state: 'off' },
        { type: 'document', key: 'ebb', name: 'Ebb', verdict: 'rejected', problems },
      ]}
    />
  ),
};

export const Previewed: StoryObj = { render: () => <Preview html={html} /> };

const ZIP = { name: 'Download the site as a zip' };

export const BuildingTheSite: StoryObj = {
  render: () => (
    <Downloads
      packId="tidepools"
      page={page}
      makeSite={(_, { onProgress }) => new Promise(() => onProgress(2, 5))}
    />
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', ZIP));
    await expect(await canvas.findByRole('progressbar')).toHaveAttribute('aria-valuetext', '40%');
    await userEvent.click(canvas.getByRole('button', { name: 'Cancel' }));
    await expect(canvas.queryByRole('progressbar')).toBeNull();
    await userEvent.click(canvas.getByRole('button', ZIP));
  },
};

export const FailedSite: StoryObj = {
  render: () => (
    <Downloads
      packId="tidepools"
      page={page}
      makeSite={() => Promise.reject(new PublishError('The font could not be fetched.'))}
    />
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', ZIP));
    await expect(await canvas.findByRole('alert')).toHaveTextContent('The font could not be fetched.');
  },
};
