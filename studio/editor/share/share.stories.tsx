import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { LevelDocument, Witness } from '../../engine/level/document';
import { EmbedPanel } from './EmbedPanel';
import { FileRow } from './FileRow';
import { GifPanel } from './gif/GifPanel';
import { LinkRow } from './LinkRow';
import { Note } from './notes';
import { QrPanel } from './QrPanel';
import { ShareTabs } from './ShareTabs';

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

const SITE = 'https://example.com/';
const linkOf = (length: number): string => `${SITE}play/#pp1`.padEnd(length, 'aZ09bY18cX27d');

export const QrCode: StoryObj = {
  render: () => (
    <ShareTabs
      ways={{
        qr: <QrPanel link={linkOf(400)} id="ledges" />,
        embed: <EmbedPanel root={SITE} link={linkOf(400)} id="ledges" />,
      }}
      onPublish={() => {}}
    />
  ),
};

export const TooLongForQrCode: StoryObj = {
  render: () => <QrPanel link={linkOf(4000)} id="ledges" />,
  play: ({ canvas }) => expect(canvas.getByRole('status')).toHaveTextContent('4,000 characters'),
};

export const Embed: StoryObj = { render: () => <EmbedPanel root={SITE} link={linkOf(400)} id="ledges" /> };

const reference = { w: 480, h: 240 };
const STROLL: LevelDocument = {
  ...{ kind: 'level', version: 1, id: 'stroll', reference },
  ...{ start: { x: 20, up: 40, w: 100 }, steps: [{ rise: 0, gap: 0, w: 160 }] },
};
const WALK: Witness = { window: reference, scheme: 'dark', inputs: [{ ticks: 130, hold: ['right'] }] };

export const Gif: StoryObj = { render: () => <GifPanel level={STROLL} witness={WALK} /> };
