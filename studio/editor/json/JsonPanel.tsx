import { lazy, Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from '../shell/ErrorBoundary';
import { afterFirstScreen } from '../shell/first-screen';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { fold } from '../store/fold';
import { TYPING } from '../store/history';
import { strings } from '../strings';
import './json.css';

const CodeEditor = lazy(() => afterFirstScreen().then(() => import('./CodeEditor')));

function Placeholder(): ReactNode {
  return <pre className="json-plain">{useStudio((state) => fold(state.text).text)}</pre>;
}

function PlainEditor(): ReactNode {
  const text = useStudio((state) => state.text);
  const label = useStudio(({ kind }) => strings.kinds[kind].json);
  return (
    <div className="json-fallback">
      <p role="alert">{strings.json.plain}</p>
      <textarea
        className="json-plain"
        aria-label={label}
        data-mirrors-document
        spellCheck={false}
        value={text}
        onChange={(event) => useStudio.getState().setText(event.target.value, { group: TYPING })}
      />
    </div>
  );
}

let stageHasLoaded = false;

export function JsonPanel(): ReactNode {
  // Monaco is most of the studio's weight, so it waits until the stage has something to show.
  const mayLoad = useStudio(
    (state) =>
      (stageHasLoaded ||= Boolean(
        state.level || state.board || state.recipe || state.stale || state.failure,
      )),
  );
  const startFailed = useShell((state) => state.startFailure !== undefined);
  return (
    <ErrorBoundary fallback={<PlainEditor />}>
      <Suspense fallback={<Placeholder />}>
        {mayLoad || startFailed ? <CodeEditor /> : <Placeholder />}
      </Suspense>
    </ErrorBoundary>
  );
}
