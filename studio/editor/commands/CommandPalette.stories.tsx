import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { useShell } from '../shell/shell-state';
import { strings } from '../strings';
import { CommandPalette } from './CommandPalette';

export default {
  title: 'Studio/Command palette',
  component: CommandPalette,
  beforeEach() {
    useShell.setState({ dialog: 'palette' });
    return () => useShell.setState({ dialog: undefined });
  },
} satisfies Meta;

export const Open: StoryObj = {};

export const NothingFound: StoryObj = {
  async play({ userEvent }) {
    await userEvent.click(await screen.findByPlaceholderText(strings.commands.palette));
    await userEvent.paste('qqq');
    await expect(await screen.findByText(strings.palette.nothing)).toBeInTheDocument();
  },
};
