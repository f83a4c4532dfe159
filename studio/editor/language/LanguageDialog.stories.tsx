import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { languageDialog } from './LanguageDialog';

const LanguageDialog = languageDialog('en');

export default { title: 'Studio/Language' } satisfies Meta;

export const Language: StoryObj = {
  render: () => <LanguageDialog />,
  async play({ userEvent }) {
    await userEvent.click(await screen.findByText('Deutsch'));
    await expect(screen.getByRole('radio', { name: 'Deutsch' })).toBeChecked();
  },
};
