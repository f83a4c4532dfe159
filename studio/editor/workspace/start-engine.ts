import { messageOf } from '../../engine/wording';
import { KINDS } from '../kinds';
import { followPlugins } from '../plugins/activate';
import { useShell } from '../shell/shell-state';
import { useStudio, type Kind } from '../store';
import { strings } from '../strings';
import { startKindsWith } from './summaries';

const PATIENCE_MS = 15_000;

function start(kind: Kind): void {
  // A worker that is blocked says nothing at all.
  const timer = setTimeout(() => useShell.setState({ startFailure: strings.notices.noAnswer }), PATIENCE_MS);
  void KINDS[kind]
    .start()
    .then(() => undefined, messageOf)
    .then((startFailure) => {
      clearTimeout(timer);
      useShell.setState({ startFailure });
    });
}

/** Starts the engine of each kind when a document of that kind is first opened or listed. */
export function startEngine(): void {
  followPlugins();
  startKindsWith(start);
  // The theme stage dresses levels, so theirs is always needed.
  for (const kind of new Set<Kind>([useStudio.getState().kind, 'level'])) start(kind);
  useStudio.subscribe(({ kind }, before) => kind !== before.kind && start(kind));
  useShell.subscribe(({ listed }, before) => listed && listed !== before.listed && start(listed));
}
