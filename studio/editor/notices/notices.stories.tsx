import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { Button } from '../ui';
import { Banners } from './Banners';
import { notify, useNotices, type Notice } from './notices';
import { Toasts } from './Toasts';

export default { title: 'Studio/Notices' } satisfies Meta;

const undo = fn();
const COPIED = { message: 'The link is copied.' };
const DELETED = { message: '"Ledges" is deleted.', action: { label: 'Undo', run: undo } };
const REFUSED = { message: 'ledges.png was not opened.', detail: 'Drop a .json or a .zip.', isError: true };

const toasts = (notices: Notice[]): StoryObj => ({
  beforeEach() {
    useNotices.setState({ notices: [] });
    notices.forEach(notify);
  },
  render: () => (
    <>
      <Button onPress={() => notices.forEach(notify)}>Show again</Button>
      <Toasts />
    </>
  ),
});

export const EveryToast: StoryObj = toasts([COPIED, DELETED, REFUSED]);

export const ToastActedOn: StoryObj = {
  ...toasts([DELETED, REFUSED]),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }));
    await expect(undo).toHaveBeenCalledOnce();
    await expect(canvas.queryByText(DELETED.message)).toBeNull();
  },
};

export const EveryBanner: StoryObj = {
  parameters: { layout: 'fullscreen' },
  beforeEach() {
    useShell.setState({ startFailure: 'The network went away.' });
    useStudio.setState({ failure: 'The worker ran out of memory.' });
    return () => {
      useShell.setState({ startFailure: undefined });
      useStudio.setState({ failure: undefined });
    };
  },
  render: () => <Banners />,
};
