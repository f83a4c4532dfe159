import {
  CircleAlert,
  ClipboardCheck,
  Code,
  Download,
  Ellipsis,
  FileOutput,
  Footprints,
  Globe,
  Hexagon,
  Layers,
  Trash2,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { faultFinding } from '../../../engine/plugin/blame';
import type { PluginInfo } from '../../../engine/plugin/module';
import { Button, IconButton, Menu, MenuItem, MenuSeparator, Switch } from '../../ui';
import { switchPlugin } from '../actions';
import { downloadPlugin } from '../download';
import { usePlugins, type StudioPlugin } from '../plugin-store';
import { Published } from './Published';
import { SORTS, strings } from './strings';

const ICONS = {
  mechanics: Footprints,
  layers: Layers,
  rulesets: Hexagon,
  audits: ClipboardCheck,
  exporters: FileOutput,
};
const MOST_AT_FIRST = 5;

function Parts({ info }: { info: PluginInfo }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const parts = SORTS.flatMap((sort) =>
    info[sort].map(({ key, title, description }) => ({ sort, key, title, description })),
  );
  if (parts.length === 0) return null;
  return (
    <>
      <ul className="plugin-parts" aria-label={strings.parts(info.name)}>
        {parts.slice(0, showsAll ? undefined : MOST_AT_FIRST).map(({ sort, key, title, description }) => {
          const Icon = ICONS[sort];
          return (
            <li key={sort + key}>
              <Icon size={14} role="img" aria-label={strings.partNouns[sort]} />
              <p>
                <b>{title}</b> {description}
              </p>
              <code>{key}</code>
            </li>
          );
        })}
      </ul>
      {!showsAll && parts.length > MOST_AT_FIRST && (
        <Button variant="quiet" className="plugin-more" onPress={() => setShowsAll(true)}>
          {strings.showAll(parts.length)}
        </Button>
      )}
    </>
  );
}

function stateOf({ isOn, isLoading, loaded }: StudioPlugin): string {
  if (!isOn) return strings.off;
  return isLoading ? strings.loading : loaded ? strings.contents(loaded.info) : strings.failed;
}

export function PluginCard({ plugin, onRemove }: { plugin: StudioPlugin; onRemove(): void }): ReactNode {
  const { key, file, name = file, isOn, loaded, fault, published } = plugin;
  const [isPublishing, setPublishing] = useState(false);
  const trouble = isOn && fault && faultFinding(fault);
  return (
    <li className="plugin-card" aria-label={name} data-off={!isOn || undefined}>
      <header>
        <Switch label={strings.use(name)} value={isOn} onChange={(to) => switchPlugin(key, to)} />
        <div>
          <h3>{name}</h3>
          <small role="status">{[name !== file && file, stateOf(plugin)].filter(Boolean).join(' · ')}</small>
        </div>
        <IconButton
          icon={Code}
          label={strings.edit(name)}
          onPress={() => usePlugins.setState({ editing: key, isManagerOpen: false })}
        />
        <Menu placement="bottom end" trigger={<IconButton icon={Ellipsis} label={strings.more(name)} />}>
          <MenuItem icon={Download} label={strings.download} onAction={() => downloadPlugin(plugin)} />
          {!published && (
            <MenuItem icon={Globe} label={strings.publish} onAction={() => setPublishing(true)} />
          )}
          <MenuSeparator />
          <MenuItem icon={Trash2} label={strings.remove} onAction={onRemove} />
        </Menu>
      </header>
      {trouble && (
        <div className="plugin-note" data-tone="danger" role="alert">
          <CircleAlert size={14} aria-hidden />
          <p>
            {trouble.cause}
            <small>
              {[
                fault.code !== 'plugin/name-taken' && fault.code !== 'plugin/api-version'
                  ? strings.mend
                  : trouble.fix,
                loaded && strings.lastGood,
              ]
                .filter(Boolean)
                .join(' ')}
            </small>
          </p>
        </div>
      )}
      {loaded && isOn && <Parts info={loaded.info} />}
      {(published || isPublishing) && <Published plugin={plugin} takesFocus={isPublishing} />}
    </li>
  );
}
