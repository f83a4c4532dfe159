import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { ConflictDialog } from '../folder/ConflictDialog';
import { Lines } from '../folder/Lines';
import '../notices/notices.css';
import { PackSwitcher } from './PackSwitcher';
import { StorageBanner } from './StorageBanner';
import { setPackText } from '../workspace/pack';

export default { title: 'Studio/Storage' } satisfies Meta;

const levelWith = (gap: number): string =>
  JSON.stringify({ kind: 'level', id: 'ledges', steps: [{ rise: 56, gap }, { rise: 48 }] }, null, 2);

export const Full: StoryObj = { render: () => <StorageBanner trouble="full" /> };
export const Blocked: StoryObj = { render: () => <StorageBanner trouble="blocked" /> };
export const DeletedElsewhere: StoryObj = { render: () => <StorageBanner trouble="deleted" /> };

export const Switcher: StoryObj = {
  beforeEach: () => setPackText('{ "kind": "pack", "name": "Ice caves" }'),
  render: () => <PackSwitcher />,
};

export const ChangedLines: StoryObj = { render: () => <Lines text={levelWith(72)} other={levelWith(64)} /> };
export const PlainLines: StoryObj = { render: () => <Lines text={levelWith(72)} other={undefined} /> };
export const DeletedFile: StoryObj = { render: () => <Lines text={undefined} other={levelWith(64)} /> };

const keep = { ours: fn(), theirs: fn(), both: fn() };

export const Conflict: StoryObj = {
  render: () => (
    <ConflictDialog
      path="ledges.json"
      ours={levelWith(72)}
      conflict={{ theirs: levelWith(64), keep }}
      onClose={() => {}}
    />
  ),
  async play({ userEvent }) {
    await userEvent.click((await screen.findAllByRole('region'))[1].querySelector('button')!);
    await expect(keep.theirs).toHaveBeenCalledOnce();
    await expect(keep.ours).not.toHaveBeenCalled();
  },
};
