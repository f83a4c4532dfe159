import type { Meta, StoryObj } from '@storybook/react-vite';
import { KINDS } from '../kinds';
import { useStudio, type Kind } from '../store';
import { builtInsOf } from '../store/library';
import { builtIns } from '../workspace/built-ins';
import { DocumentList } from './DocumentList';
import '../shell/shell.css';

export default {
  title: 'Studio/Document list',
  component: DocumentList,
  decorators: (Story) => (
    <div style={{ width: 240, height: 360, background: 'var(--panel)' }}>
      <Story />
    </div>
  ),
} satisfies Meta<typeof DocumentList>;

const listing = (kind: Kind): StoryObj<typeof DocumentList> => ({
  async beforeEach() {
    useStudio.setState({ documents: builtIns, library: builtInsOf(builtIns) });
    useStudio.getState().open(builtIns.find((document) => document.kind === kind)!.key);
    await KINDS[kind].start();
  },
});

export const Themes = listing('theme');
export const Skins = listing('skin');
