import { Ban, CircleCheck } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { ContractCheck } from '../../../engine/plugin/contract/report';
import { IconButton } from '../../ui';
import type { StudioPlugin } from '../plugin-store';
import { problemOf, useBench, type OutputName, type SourceProblem } from './bench-store';
import { clearLogs } from './logs';
import { ProblemRow } from './ProblemRow';
import { strings } from './strings';

const hasFailed = ({ failure }: ContractCheck): boolean => failure !== undefined;

function Console(): ReactNode {
  const logs = useBench((bench) => bench.logs);
  const list = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) list.current!.scrollTop = list.current!.scrollHeight;
  }, [logs]);
  return (
    <div
      ref={list}
      className="bench-list"
      role="log"
      aria-live="off"
      aria-label={strings.outputs.console}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
        (isAtEnd.current = scrollHeight - scrollTop - clientHeight < 8)
      }
    >
      {logs.length === 0 && <p className="bench-aside">{strings.noLogs}</p>}
      {logs.map(({ id, level, text, count }) => (
        <p key={id} className="bench-log" data-level={level}>
          <span>{text}</span>
          {count > 1 && <span className="bench-count">×{count}</span>}
        </p>
      ))}
    </div>
  );
}

function Tests({ plugin }: { plugin: StudioPlugin }): ReactNode {
  const test = useBench((bench) => bench.test);
  const checks = test?.report?.checks ?? [];
  const failed = checks.filter(hasFailed);
  const result = failed.length ? strings.failed(failed.length, checks.length) : strings.passed(checks.length);
  return (
    <div className="bench-list" tabIndex={0}>
      <p className="bench-aside" role="status">
        {test?.report ? <b>{result}</b> : test ? strings.testing : strings.untested}
        {test?.report && test.text !== plugin.text && ` · ${strings.outdated}`}
      </p>
      {failed.map(({ part, title, failure, fault }, index) => (
        <ProblemRow
          key={index}
          problem={{ message: `${part}: ${title}`, at: fault && problemOf(fault, plugin.file).at }}
          detail={failure}
        />
      ))}
      {checks
        .filter((check) => !hasFailed(check))
        .map(({ part, title }, index) => (
          <div key={index} className="bench-row" data-tone="ok">
            <CircleCheck size={14} role="img" aria-label={strings.pass} />
            <span>{`${part}: ${title}`}</span>
          </div>
        ))}
    </div>
  );
}

function Name({ name, count, tone }: { name: OutputName; count: number; tone?: string }): ReactNode {
  return (
    <Tab id={name}>
      {strings.outputs[name]}
      {count > 0 && (
        <span className="bench-count" data-tone={tone}>
          {count}
        </span>
      )}
    </Tab>
  );
}

export function Output({ plugin, problems }: { plugin: StudioPlugin; problems: SourceProblem[] }): ReactNode {
  const front = useBench((bench) => bench.output);
  const logCount = useBench(({ logs }) => logs.length);
  const failures = useBench(({ test }) => test?.report?.checks.filter(hasFailed).length ?? 0);
  return (
    <Tabs
      className="pane bench-output"
      selectedKey={front}
      onSelectionChange={(output) => useBench.setState({ output: output as OutputName })}
    >
      <div className="pane-header pane-tabs">
        <TabList aria-label={strings.output}>
          <Name name="console" count={logCount} />
          <Name name="problems" count={problems.length} tone="danger" />
          <Name name="tests" count={failures} tone="danger" />
        </TabList>
        <IconButton icon={Ban} label={strings.clear} isDisabled={logCount === 0} onPress={clearLogs} />
      </div>
      <TabPanel id="console" className="pane-body">
        <Console />
      </TabPanel>
      <TabPanel id="problems" className="pane-body">
        <div className="bench-list">
          {problems.length === 0 && <p className="bench-aside">{strings.noProblems}</p>}
          {problems.map((problem, index) => (
            <ProblemRow key={index} problem={problem} />
          ))}
        </div>
      </TabPanel>
      <TabPanel id="tests" className="pane-body">
        <Tests plugin={plugin} />
      </TabPanel>
    </Tabs>
  );
}
