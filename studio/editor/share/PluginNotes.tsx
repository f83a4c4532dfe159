import type { ReactNode } from 'react';
import { hostOf } from '../../hosts/browser/published/words';
import { usePlugins } from '../plugins/plugin-store';
import { useShell } from '../shell/shell-state';
import { Button } from '../ui';
import type { NeededPlugin } from './needed-plugins';
import { Note } from './notes';
import { strings } from './strings';

const words = strings.plugins;

function openManager(): void {
  useShell.setState({ dialog: undefined });
  usePlugins.setState({ isManagerOpen: true });
}

interface PluginNotesProps {
  plugins: readonly NeededPlugin[];
  /** Whether the dialog offers a playable file, or the documents' own. */
  offers: 'playable' | 'files';
}

/** Says, of each plugin, whether a link can bring it. */
export function PluginNotes({ plugins, offers }: PluginNotesProps): ReactNode {
  return plugins.map(({ name, state, onlyDresses, address }) => {
    if (state === 'published')
      return (
        <Note key={name} tone="info">
          {words.published(name, hostOf(address))}
        </Note>
      );
    const remedy =
      state === 'missing'
        ? ''
        : ` ${words.instead[offers === 'playable' && onlyDresses ? 'painted' : offers]}`;
    return (
      <Note key={name} tone="warning" action={<Button onPress={openManager}>{words.actions[state]}</Button>}>
        {`${words.needs(name, onlyDresses)} ${words.lacks[state]}${remedy}`}
      </Note>
    );
  });
}
