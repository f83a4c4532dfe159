import { useState, type ReactNode } from 'react';
import { hostOf } from '../../hosts/browser/published/words';
import { Published } from '../plugins/manager/Published';
import { showManager } from '../plugins/plugin-store';
import { useShell } from '../shell/shell-state';
import { Button } from '../ui';
import { isLoopback } from './address';
import type { NeededPlugin } from './needed-plugins';
import { Note } from './notes';
import { strings } from './strings';
import '../plugins/manager/manager.css';

const words = strings.plugins;

/** Whether the dialog offers a playable file, or the documents' own. */
type Offer = 'playable' | 'files';

function openManager(): void {
  useShell.setState({ dialog: undefined });
  showManager(true);
}

function PluginNote({ plugin, offers }: { plugin: NeededPlugin; offers: Offer }): ReactNode {
  const { name, state, onlyDresses, source, address } = plugin;
  const [isPublishing, setPublishing] = useState(false);
  const remedy = source ? ` ${words.instead[offers === 'playable' && onlyDresses ? 'painted' : offers]}` : '';
  return (
    <div className="share-plugin">
      {state === 'published' ? (
        <Note tone="info">{`${words.published(name, hostOf(address))}${isLoopback(address.url) ? ` ${words.onlyHere}` : ''}`}</Note>
      ) : (
        <Note
          tone="warning"
          action={
            !isPublishing && (
              <Button onPress={source ? () => setPublishing(true) : openManager}>
                {words.actions[state]}
              </Button>
            )
          }
        >
          {`${words.needs(name, onlyDresses)} ${words.lacks[state]}${remedy}`}
        </Note>
      )}
      {isPublishing && source && <Published plugin={source} takesFocus />}
    </div>
  );
}

/** Says, of each plugin, whether a link can bring it. */
export const PluginNotes = ({
  plugins,
  offers,
}: {
  plugins: readonly NeededPlugin[];
  offers: Offer;
}): ReactNode => plugins.map((plugin) => <PluginNote key={plugin.name} {...{ plugin, offers }} />);
