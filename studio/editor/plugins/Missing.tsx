// What stands for a plugin that the open document names and the studio lacks.
import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { PluginUse } from '../../engine/plugin/uses';
import { useStudio } from '../store';
import { lacksPlugin, missingParts, missingWornParts } from '../store/plugin-parts';
import { Button } from '../ui';
import { choosePlugins } from '../workspace/open-files';
import { switchPlugin } from './actions';
import { baseName } from './download';
import { showManager, usePlugins, type StudioPlugin } from './plugin-store';
import { strings } from './strings';
import './missing.css';

const pluginOf = (part: string): string => part.split('/')[0];

/** One that has never loaded is known only by its file. */
function candidateFor(name: string, plugins: StudioPlugin[]): StudioPlugin | undefined {
  const named = plugins.filter((each) => (each.name ?? baseName(each.file).split('.')[0]) === name);
  return named.find(({ isOn }) => isOn) ?? named[0];
}

function lackIn(plugin: StudioPlugin | undefined): keyof typeof strings.lacks {
  if (!plugin) return 'absent';
  if (!plugin.isOn) return 'off';
  return plugin.loaded ? 'other' : plugin.isLoading ? 'loading' : 'broken';
}

function Lack({ part, isWorn }: { part: string; isWorn?: boolean }): ReactNode {
  const name = pluginOf(part);
  const plugin = usePlugins(({ plugins }) => candidateFor(name, plugins));
  const lack = lackIn(plugin);
  function mend(): void {
    if (!plugin) void choosePlugins();
    else if (!plugin.isOn) switchPlugin(plugin.key, true);
    else showManager(true);
  }
  return (
    <div className="plugin-lack">
      <Puzzle size={15} aria-hidden />
      <p>
        {strings.lacks[lack](name, part)}
        {isWorn && <small>{strings.worn}</small>}
      </p>
      {lack !== 'loading' && <Button onPress={mend}>{strings.remedies[lack]}</Button>}
    </div>
  );
}

const MOST_NAMED = 3;

const onePartEach = (uses: PluginUse[]): string[] => [
  ...new Map(uses.map(({ plugin, part }) => [plugin, part])).values(),
];

/** Over the stage: a line for each plugin. */
export function PluginBanner(): ReactNode {
  const own = useStudio(useShallow((studio) => onePartEach(lacksPlugin(studio) ? missingParts(studio) : [])));
  const worn = useStudio(
    useShallow((studio) =>
      onePartEach(studio.playing || studio.isAwaitingPlugins ? [] : missingWornParts(studio)),
    ),
  );
  const onlyWorn = worn.filter((part) => !own.map(pluginOf).includes(pluginOf(part)));
  const parts = [...own, ...onlyWorn].slice(0, MOST_NAMED);
  if (parts.length === 0) return null;
  return (
    <div className="plugin-banner" role="status">
      {parts.map((part) => (
        <Lack key={part} part={part} isWorn={onlyWorn.includes(part)} />
      ))}
    </div>
  );
}

const MOST_SHOWN = 12;

/** In a form, in place of a part's own fields: what is `written` for it, which cannot be checked or changed there. */
export function MissingFields({ part, written }: { part: string; written: [string, unknown][] }): ReactNode {
  return (
    <div className="plugin-fields" role="group" aria-label={part}>
      <Lack part={part} />
      {written.length > 0 && (
        <dl>
          {written.slice(0, MOST_SHOWN).map(([key, value]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{JSON.stringify(value).slice(0, 200)}</dd>
            </div>
          ))}
        </dl>
      )}
      <small>{strings.kept}</small>
    </div>
  );
}
