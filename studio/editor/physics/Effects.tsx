import { ArrowRight } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { ProgressBar } from 'react-aria-components';
import { createLevelReader } from '../../engine/document/read';
import type { LevelDocument } from '../../engine/level/document';
import { resolvePhysics } from '../../engine/level/physics';
import { messageOf } from '../../engine/wording';
import { startRuntime, type WorkerRuntime } from '../../hosts/browser/worker-runtime';
import { requiredVerdict } from '../kinds/required-verdict';
import { useStudio, type StudioDocument } from '../store';
import { VerdictDot } from '../ui';
import { nameOf } from '../workspace/naming';
import type { Scope } from './commands';
import { compareVerdicts, type Comparison, type Ruling, type Subject } from './compare';
import { strings } from './strings';
import type { Overrides } from './tuning';

/** A drag changes the physics on every frame. */
const REST_MS = 200;

/** Proves in a worker of its own, for as long as the panel is open, and never proves one level twice. */
function useJudge(): (level: LevelDocument, pack: StudioDocument['pack']) => Promise<Ruling | null> {
  const runtime = useRef<WorkerRuntime>(undefined);
  useEffect(
    () => () => {
      runtime.current?.dispose();
      runtime.current = undefined;
    },
    [],
  );
  const [judge] = useState(() => {
    const known = new Map<string, Ruling>();
    return async (level: LevelDocument, pack: StudioDocument['pack']) => {
      const print = JSON.stringify(level);
      if (known.has(print)) return known.get(print)!;
      const prover = (runtime.current ??= startRuntime());
      const proof = await prover.prove(level);
      if (!proof) return null;
      const cause = proof.findings.find(({ severity }) => severity === 'error')?.cause;
      const isAudited = proof.witness && pack?.require?.length;
      const verdict = isAudited ? await requiredVerdict(prover, level, proof.witness!, pack) : proof.verdict;
      // A newer search may have cut the audit short.
      if (!isAudited || verdict !== 'undecided') known.set(print, { verdict, cause });
      return { verdict, cause };
    };
  });
  return judge;
}

export function EffectList({ comparison: { done, all, changes } }: { comparison: Comparison }): ReactNode {
  const outcome = changes.length === 0 ? strings.noChange(all) : strings.changes(changes.length, all);
  return (
    <>
      <p role="status">{done < all ? strings.proving(done, all) : outcome}</p>
      {done < all && (
        <ProgressBar className="physics-progress" aria-label={strings.effects} value={done} maxValue={all}>
          <span style={{ width: `${(done / all) * 100}%` }} />
        </ProgressBar>
      )}
      {changes.length > 0 && (
        <ul tabIndex={0} aria-label={strings.effects}>
          {changes.map(({ key, name, from, to, cause }) => (
            <li key={key}>
              <strong>{name}</strong>
              <span>
                <VerdictDot verdict={from} />
                <span aria-hidden>{strings.verdicts[from]}</span>
                <ArrowRight size={12} role="img" aria-label={strings.becomes} />
                <VerdictDot verdict={to} />
                <span aria-hidden>{strings.verdicts[to]}</span>
              </span>
              {cause && <small>{cause}</small>}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export interface EffectsProps {
  scope: Scope;
  documents: readonly StudioDocument[];
  /** Unset while there is nothing to apply. */
  overrides: Overrides | undefined;
}

export function Effects({ scope, documents, overrides }: EffectsProps): ReactNode {
  const mechanics = useStudio((state) => state.mechanics);
  const judge = useJudge();
  const isTuned = overrides !== undefined;
  const readings = useMemo(() => {
    if (!isTuned) return [];
    const read = createLevelReader(mechanics);
    return documents.map((document) => ({ document, level: read(document.text).level }));
  }, [documents, mechanics, isTuned]);
  const subjects = useMemo(
    () =>
      readings.flatMap(({ document, level }): Subject[] => {
        if (!level) return [];
        const [shared, own] = [document.pack?.physics, level.physics];
        const tuned = scope === 'pack' ? { ...overrides, ...own } : { ...shared, ...overrides };
        const [before, after] = [{ ...shared, ...own }, tuned].map((each) => ({
          ...level,
          physics: resolvePhysics(each),
        }));
        return [{ key: document.key, name: nameOf(document), before, after }];
      }),
    [readings, scope, overrides],
  );

  const [found, setFound] = useState<{ of: Subject[]; comparison?: Comparison; failure?: string }>();
  useEffect(() => {
    const work = new AbortController();
    const timer = setTimeout(() => {
      compareVerdicts(
        subjects,
        (level) => judge(level, documents[0].pack),
        (comparison) => setFound({ of: subjects, comparison }),
        work.signal,
      ).catch(
        (failure: unknown) => work.signal.aborted || setFound({ of: subjects, failure: messageOf(failure) }),
      );
    }, REST_MS);
    return () => {
      clearTimeout(timer);
      work.abort();
    };
  }, [subjects, judge, documents]);

  const { comparison = { done: 0, all: subjects.length, changes: [] }, failure } =
    found?.of === subjects ? found : {};
  const unchecked = readings.filter(({ level }) => !level).map(({ document }) => nameOf(document));
  return (
    <section className="physics-effects" aria-label={strings.effects}>
      <h3>{strings.effects}</h3>
      {documents.length === 0 ? <p>{strings.noLevels}</p> : !isTuned && <p>{strings.untouched}</p>}
      {failure ? (
        <p role="alert">{failure}</p>
      ) : (
        subjects.length > 0 && <EffectList comparison={comparison} />
      )}
      {unchecked.length > 0 && <p>{strings.unchecked(unchecked.join(', '))}</p>}
    </section>
  );
}
