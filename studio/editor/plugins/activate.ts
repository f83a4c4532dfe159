import { shallow } from 'zustand/shallow';
import { setActivePlugins } from '../../hosts/browser/plugins/active';
import { useStudio } from '../store';
import { setPlugins } from '../store/types';
import { usePlugins } from './plugin-store';

function activate(): void {
  const on = usePlugins.getState().plugins.filter(({ isOn }) => isOn);
  const active = on.flatMap(({ loaded }) => loaded ?? []);
  const isAwaiting = on.some(({ isLoading, loaded }) => isLoading && !loaded);
  const { plugins, isAwaitingPlugins } = useStudio.getState();
  const isSame = shallow(active, plugins);
  // The runtimes hear first, since the store's change calls them at once.
  if (!isSame) setActivePlugins(active);
  if (!isSame || isAwaiting !== isAwaitingPlugins) setPlugins(isSame ? plugins : active, isAwaiting);
}

/** Keeps the runtimes and the studio's store in step with the plugins that are on and have loaded. */
export function followPlugins(): void {
  usePlugins.subscribe(activate);
  activate();
}
