// When the audits run: once the level is accepted and editing has paused, one at a time.
import type { StoreApi } from 'zustand';
import { requiredAudits } from '../../engine/document/required-audits';
import type { AuditResult } from '../../engine/registry/audit';
import { messageOf } from '../../engine/wording';
import { openDocumentOf, type StudioState } from '../store';
import { fingerprint, ProofCache } from '../store/proof-cache';
import type { AuditEntry, AuditState } from './audit-store';
import type { AuditTask } from './auditor';
import { isBuiltIn, loadedAudits } from './catalogue';
import { missingEntry, requirementsOf } from './requirements';
import { strings } from './strings';

export const PAUSE_MS = 800;
/** Before each of the costly ones, unless it is being waited for. */
export const LONG_PAUSE_MS = 3000;
const QUICK = ['demands', 'slow', 'margin', 'necessity', 'unused', 'narrow'];
const ORDER = [...QUICK, 'traps', 'sizes'];

type Answer = Pick<AuditEntry, 'result' | 'failure'>;
type Subject = Pick<AuditTask, 'level' | 'witness'>;

function subjectOf(studio: StudioState): Subject | undefined {
  const { kind, level, provedLevel, proof, proofPending, stale, dragging } = studio;
  const isSettled = kind === 'level' && !proofPending && !stale && !dragging && provedLevel === level;
  return isSettled && level && proof?.witness ? { level, witness: proof.witness } : undefined;
}

/** Follows the studio until the function returned is called. */
export function keepAudits(
  studio: StoreApi<StudioState>,
  audits: StoreApi<AuditState>,
  run: (task: AuditTask) => Promise<AuditResult | null>,
): () => void {
  const cache = new ProofCache<Map<string, Answer>>();
  let inputs: unknown[] = [];
  let work: { key: string; print: string; isStarted: boolean; stop: AbortController } | undefined;
  /** The level on which editing has paused. */
  let pausedOn: string | undefined;
  let shownKey: string | undefined;

  /** A plugin's answer holds for one version of it. */
  const versioned = (key: string, { plugins }: StudioState): string =>
    key + (plugins.find(({ info }) => key.startsWith(`${info.name}/`))?.hash ?? '');

  function list(now: StudioState, answers: Map<string, Answer> | undefined): AuditEntry[] {
    const required = requiredAudits(openDocumentOf(now).pack);
    const loaded = loadedAudits(now.plugins);
    const earlier = shownKey === now.openKey ? audits.getState().entries : [];
    shownKey = now.openKey;
    const missing = required.filter((key) => !loaded.some((each) => each.key === key));
    return [
      ...loaded.map((info) => {
        const answer = answers?.get(versioned(info.key, now));
        const { result, failure } = answer ?? earlier.find(({ key }) => key === info.key) ?? {};
        return { ...info, isRequired: required.includes(info.key), result, failure, isCurrent: !!answer };
      }),
      ...missing.map((key) => missingEntry(key, now.plugins)),
    ];
  }

  /** A third party's code runs on a level that does not name it only when asked to. */
  function nextOf(entries: readonly AuditEntry[]): AuditEntry | undefined {
    const { isOpen, chosen, runsUnasked } = audits.getState();
    const rank = ({ key, isRequired }: AuditEntry): number =>
      isOpen && key === chosen ? -2 : isRequired ? -1 : isBuiltIn(key) ? ORDER.indexOf(key) : ORDER.length;
    return entries
      .filter(
        ({ key, isCurrent, isRequired }) =>
          !isCurrent && (isOpen || isRequired || (runsUnasked && isBuiltIn(key))),
      )
      .sort((a, b) => rank(a) - rank(b))
      .at(0);
  }

  function begin({ key, isRequired }: AuditEntry, subject: Subject, answers: Map<string, Answer>): void {
    const [now, print] = [studio.getState(), fingerprint(subject.level)];
    const own = (work = { key, print, isStarted: false as boolean, stop: new AbortController() });
    const { signal } = own.stop;
    const isWanted = QUICK.includes(key) || isRequired || audits.getState().isOpen;
    const timer = setTimeout(
      async () => {
        [own.isStarted, pausedOn] = [true, print];
        const answer = await run({ ...subject, key, plugins: now.plugins, signal }).then(
          (result): Answer => (result ? { result } : { failure: strings.interrupted }),
          (failure: unknown): Answer => ({ failure: messageOf(failure) }),
        );
        if (signal.aborted) return;
        answers.set(versioned(key, now), answer);
        work = undefined;
        update();
      },
      !isWanted ? LONG_PAUSE_MS : pausedOn === print ? 0 : PAUSE_MS,
    );
    signal.addEventListener('abort', () => clearTimeout(timer));
  }

  function cancel(): void {
    work?.stop.abort();
    work = undefined;
  }

  function update(): void {
    const now = studio.getState();
    const subject = subjectOf(now);
    const print = subject && fingerprint(subject.level);
    const answers = print === undefined ? undefined : (cache.get(print) ?? new Map<string, Answer>());
    if (print !== undefined) cache.set(print, answers!);
    if (print !== pausedOn) pausedOn = undefined;
    if (work?.print !== print || !work?.isStarted || now.playing) cancel();
    const entries = list(now, answers);
    audits.setState({ entries, required: now.kind === 'level' ? requirementsOf(entries) : undefined });
    const next = subject && !work && !now.playing ? nextOf(entries) : undefined;
    if (next) begin(next, subject!, answers!);
  }

  function onChange(): void {
    const now = studio.getState();
    const { isOpen, chosen, runsUnasked } = audits.getState();
    const { openKey, plugins, playing } = now;
    const next = [
      subjectOf(now)?.level,
      openKey,
      plugins,
      playing,
      openDocumentOf(now).pack,
      isOpen,
      chosen,
      runsUnasked,
    ];
    if (next.every((input, at) => input === inputs[at])) return;
    inputs = next;
    update();
  }

  const subscriptions = [studio.subscribe(onChange), audits.subscribe(onChange)];
  onChange();
  return () => {
    subscriptions.forEach((unsubscribe) => unsubscribe());
    cancel();
  };
}
