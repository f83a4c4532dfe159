import { ChevronDown, FolderOpen, Plus, Puzzle, ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { notify } from '../../notices/notices';
import { Button, Dialog, EmptyState, Menu, MenuItem } from '../../ui';
import { choosePlugins } from '../../workspace/open-files';
import { removePlugin, restorePlugin } from '../actions';
import { showManager, usePlugins, type StudioPlugin } from '../plugin-store';
import { newPlugin, type Template } from '../workbench';
import { PluginCard } from './PluginCard';
import { strings } from './strings';
import './manager.css';

function Adders({ isFirst }: { isFirst?: boolean }): ReactNode {
  const create = (
    <Button icon={Plus}>
      {strings.create}
      <ChevronDown size={12} aria-hidden />
    </Button>
  );
  return (
    <>
      <Menu trigger={create}>
        {Object.entries(strings.templates).map(([template, [label, description]]) => (
          <MenuItem
            key={template}
            {...{ label, description }}
            onAction={() => void newPlugin(template as Template)}
          />
        ))}
      </Menu>
      <Button variant="primary" icon={FolderOpen} autoFocus={isFirst} onPress={choosePlugins}>
        {strings.add}
      </Button>
    </>
  );
}

/** The pack's plugins. One that is removed keeps its place while the dialog is open, so that it can be put back. */
export function Manager(): ReactNode {
  const plugins = usePlugins((state) => state.plugins);
  const [dropped, setDropped] = useState<StudioPlugin[]>([]);
  const removed = dropped.filter(({ key }) => !plugins.some((plugin) => plugin.key === key));
  const listed = [...plugins, ...removed].sort((a, b) => a.file.localeCompare(b.file));

  function remove(plugin: StudioPlugin): void {
    setDropped([...removed, plugin]);
    removePlugin(plugin.key);
  }

  function close(): void {
    showManager(false);
    for (const plugin of removed)
      notify({
        message: strings.removed(plugin.file),
        action: { label: strings.undo, run: () => restorePlugin(plugin) },
      });
  }

  return (
    <Dialog title={strings.title} isOpen onOpenChange={close} width={600}>
      {listed.length === 0 ? (
        <div className="plugin-empty">
          <EmptyState icon={Puzzle} title={strings.empty} help={strings.emptyHelp}>
            <Adders isFirst />
          </EmptyState>
        </div>
      ) : (
        <ul className="plugin-list">
          {listed.map((plugin) =>
            removed.includes(plugin) ? (
              <li key={plugin.key} className="plugin-removed">
                <p>{strings.removed(plugin.file)}</p>
                <Button autoFocus onPress={() => restorePlugin(plugin)}>
                  {strings.undo}
                </Button>
              </li>
            ) : (
              <PluginCard key={plugin.key} plugin={plugin} onRemove={() => remove(plugin)} />
            ),
          )}
        </ul>
      )}
      <footer className="plugin-footer">
        <p>
          <ShieldCheck size={14} aria-hidden />
          {strings.sandboxed}
        </p>
        {listed.length > 0 && <Adders />}
      </footer>
    </Dialog>
  );
}
