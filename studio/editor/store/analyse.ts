// What follows each change of the open document: the examiner of its kind reads it, and gives its verdict.
import { shallow } from 'zustand/shallow';
import type { Problem } from '../../engine/document/problem';
import { messageOf } from '../../engine/wording';
import { showFault } from './faults';
import type { Kind } from './kind';
import { missingParts } from './plugin-parts';
import type { StudioState } from './state';
import type { StudioStore } from './studio-store';

export interface Examiner {
  /** What its analysis depends on, beside the text. */
  inputs(state: StudioState): unknown[];
  /** Writes to the store, but only for as long as `isCurrent`. */
  examine(isCurrent: () => boolean): Promise<void>;
}

const errorsFirst = (a: Problem, b: Problem): number =>
  Number(a.severity !== 'error') - Number(b.severity !== 'error') || a.offset - b.offset;

/** In order, and the list already shown if it is equal, which spares the panels a redraw. */
export function problemsToShow(shown: Problem[], found: Problem[]): Problem[] {
  const sorted = found.toSorted(errorsFirst);
  return shown.length === sorted.length && JSON.stringify(shown) === JSON.stringify(sorted) ? shown : sorted;
}

/** Keeps the analysis in step with the text while a document of one kind is open. Returns the way to stop. */
export function analyse(store: StudioStore, kind: Kind, { inputs, examine }: Examiner): () => void {
  let revision = 0;
  let seen: unknown[] = [];

  function follow(state: StudioState): void {
    const isHeld = state.kind === kind && state.isAwaitingPlugins && missingParts(state).length > 0;
    const now =
      state.kind === kind ? [state.openKey, state.text, state.plugins, isHeld, ...inputs(state)] : [];
    if (shallow(now, seen)) return;
    seen = now;
    const mine = ++revision;
    const isCurrent = (): boolean => mine === revision;
    if (state.kind !== kind) return;
    if (isHeld) return store.setState({ proofPending: true });
    examine(isCurrent).catch((failure: unknown) => {
      if (!isCurrent()) return;
      store.setState({
        failure: showFault(store, failure) ? undefined : messageOf(failure),
        proof: undefined,
        provedLevel: undefined,
        judgement: undefined,
        proofPending: false,
      });
    });
  }

  follow(store.getState());
  return store.subscribe(follow);
}
