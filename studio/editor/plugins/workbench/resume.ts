import { usePlugins } from '../plugin-store';

/** Opens the workbench again after a reload, once its plugin is there. The tab's history remembers which. */
export function resumeWorkbench(): void {
  let awaited: unknown = history.state?.workbench;
  let noted: string | undefined;
  function follow(): void {
    const { plugins, editing } = usePlugins.getState();
    const file = plugins.find(({ key }) => key === editing)?.file;
    if (file !== noted) history.replaceState({ workbench: (noted = file) }, '');
    const resumed = plugins.find((plugin) => plugin.file === awaited);
    if (resumed || file) awaited = undefined;
    if (resumed && !file) usePlugins.setState({ editing: resumed.key });
  }
  usePlugins.subscribe(follow);
  follow();
}
