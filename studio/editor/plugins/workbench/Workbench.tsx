import { lazy, Suspense, useEffect, useMemo, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { ErrorBoundary } from '../../shell/ErrorBoundary';
import { useStudio } from '../../store';
import { strings as studioStrings } from '../../strings';
import { usePlugins, type StudioPlugin } from '../plugin-store';
import { problemOf, useBench } from './bench-store';
import { BenchBar } from './BenchBar';
import { clearLogs } from './logs';
import { Output } from './Output';
import { Preview } from './preview/Preview';
import { strings } from './strings';
import './workbench.css';

const SourceEditor = lazy(() => import('./SourceEditor'));

const Divider = (): ReactNode => <Separator className="divider" aria-label={studioStrings.panels.resize} />;

function Bench({ plugin }: { plugin: StudioPlugin }): ReactNode {
  const side = useBench((bench) => bench.side);
  const diagnostics = useBench((bench) => bench.diagnostics);
  const running = useBench((bench) => bench.faults);
  const { fault, file } = plugin;
  // A syntax error is found twice, and TypeScript places it better.
  const syntaxError = fault && diagnostics.find(({ isSyntax }) => isSyntax);
  // While the text does not load, the lines of the version that runs are not those in sight.
  const faults = useMemo(
    () => (syntaxError ? [] : fault ? [fault] : running).map((each) => problemOf(each, file)),
    [syntaxError, fault, running, file],
  );

  useEffect(() => {
    useStudio.getState().setPlaying(false);
    usePlugins.setState({ isManagerOpen: false });
    return () => {
      clearLogs();
      useBench.setState(useBench.getInitialState());
    };
  }, []);

  return (
    <section className="bench" aria-label={strings.workbench} data-side={side}>
      <BenchBar plugin={plugin} />
      <Group className="bench-sides">
        <Panel defaultSize="54%" minSize={300}>
          <Group orientation="vertical">
            <Panel minSize={120}>
              <div className="pane">
                {plugin.isBundled && <p className="bench-note">{strings.bundled}</p>}
                <div className="pane-body">
                  <ErrorBoundary>
                    <Suspense fallback={<pre className="json-plain">{plugin.text}</pre>}>
                      <SourceEditor plugin={plugin} faults={faults} />
                    </Suspense>
                  </ErrorBoundary>
                </div>
              </div>
            </Panel>
            <Divider />
            <Panel defaultSize="26%" minSize={38}>
              <Output plugin={plugin} problems={[...faults, ...diagnostics]} />
            </Panel>
          </Group>
        </Panel>
        <Divider />
        <Panel minSize={300}>
          <section className="pane bench-preview" aria-label={strings.preview}>
            <ErrorBoundary>
              <Preview plugin={plugin} fault={syntaxError ?? faults.at(0)} />
            </ErrorBoundary>
          </section>
        </Panel>
      </Group>
    </section>
  );
}

export default function Workbench(): ReactNode {
  const plugin = usePlugins(({ plugins, editing }) => plugins.find(({ key }) => key === editing));
  // Its file may be deleted from the folder.
  useEffect(() => void (plugin || usePlugins.setState({ editing: undefined })), [plugin]);
  return plugin && <Bench key={plugin.key} plugin={plugin} />;
}
