import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { builtInsOf } from '../store/library';
import { strings } from '../strings';
import { builtIns } from '../workspace/built-ins';
import { CommandPalette } from './CommandPalette';

export default {
  title: 'Studio/Command palette',
  component: CommandPalette,
  beforeEach() {
    useStudio.setState({ documents: builtIns, library: builtInsOf(builtIns) });
    useStudio.getState().open(builtIns.find(({ kind }) => kind === 'theme')!.key);
    useShell.setState({ dialog: 'palette' });
    return () => useShell.setState({ dialog: undefined });
  },
} satisfies Meta;

export const Open: StoryObj = {
  async play() {
    await expect(await screen.findByText(strings.commands.download)).toBeInTheDocument();
  },
};

export const NothingFound: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click(await screen.findByPlaceholderText(strings.commands.palette));
    await userEvent.paste('qqq');
    await expect(await screen.findByText(strings.palette.nothing)).toBeInTheDocument();
  },
};
