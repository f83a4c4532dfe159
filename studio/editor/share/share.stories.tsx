import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { FileRow } from './FileRow';
import { LinkRow } from './LinkRow';
import { Note } from './notes';

export default {
  title: 'Studio/Sharing',
  decorators: (Story) => (
    <div style={{ display: 'grid', gap: 16, maxWidth: 520 }}>
      <Story />
    </div>
  ),
} satisfies Meta;

const FILE = {
  label: 'File',
  help: 'Plays with no network.',
  action: 'Download the file',
  name: 'ledges.html',
};

export const Rows: StoryObj = {
  render: () => (
    <>
      <LinkRow label="Play" help="Opens the player." link="https://example.com/play/#ledges" isPrimary />
      <LinkRow label="Edit" help="Opens a copy in the studio." link="https://example.com/#ledges" />
      <FileRow {...FILE} isPrimary={false} download={async () => {}} />
      <Note tone="info">The link carries your theme.</Note>
      <Note tone="warning">The solver has not finished this level.</Note>
    </>
  ),
};

export const FailedDownload: StoryObj = {
  render: () => (
    <FileRow
      {...FILE}
      isPrimary
      failed="It could not be made."
      download={() => Promise.reject(new Error())}
    />
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: FILE.action }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent('It could not be made.');
  },
};
