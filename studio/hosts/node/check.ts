import { basename, dirname } from 'node:path';
import { kindOf, type DocumentKind } from '../../engine/document/header';
import { valueAt } from '../../engine/document/pointer';
import { inTextOrder, verdictWithout, type Problem } from '../../engine/document/problem';
import { readPack } from '../../engine/document/read-pack';
import { hasError } from '../../engine/finding';
import { buildLevel } from '../../engine/level/build';
import { outlineLevel } from '../../engine/level/describe';
import type { Witness } from '../../engine/level/document';
import type { Size } from '../../engine/maths/geometry';
import type { Attempt, Proof, Verdict } from '../../engine/solver/proof';
import { proveLevel } from '../../engine/solver/prove';
import { builtInRegistry } from '../built-in-registry';
import { withWarnings } from './files';
import { PACK_FILE } from './foreign';
import type { Entry } from './gather';
import { loadLevel } from './load';
import { listedFiles } from './packs';

export interface CheckOptions {
  /** Rejects on warnings too. */
  strict?: boolean;
  /** Engine steps that the solver may spend on one level. */
  budget?: number;
  /** Holds the solver to one size. */
  window?: Size;
}

export interface CheckResult {
  file: string;
  /** Null, as `kind` is, when the document does not get as far as to say. */
  id: string | null;
  kind: DocumentKind | null;
  verdict: Verdict;
  problems: Problem[];
  witness: Witness | null;
  /** The run that came closest, in a level that was searched and is not accepted. */
  attempt: Attempt | null;
  stats: { steps: number; cpuMs: number };
}

type Judgement = Pick<CheckResult, 'verdict' | 'problems'> & { proof?: Proof; cpuMs?: number };

function judgePack(entry: Entry): Judgement {
  const { pack, problems } = readPack(entry.source);
  const listing = pack ? listedFiles(dirname(entry.file), pack).findings : [];
  const all = withWarnings(entry, [...problems, ...entry.source.place([...listing, ...entry.findings])]);
  return { verdict: hasError(all) ? 'rejected' : 'accepted', problems: all };
}

function judgeLevel(entry: Entry, { budget, window }: CheckOptions): Judgement {
  const { level, salvaged, problems, place } = loadLevel(entry);
  if (!level || hasError(problems)) {
    const readable = level ?? salvaged;
    const built = readable ? place(outlineLevel(buildLevel(readable, builtInRegistry)).findings) : [];
    const all = inTextOrder([...problems, ...built]);
    return { verdict: verdictWithout(all), problems: all };
  }
  const before = process.cpuUsage();
  const proof = proveLevel(buildLevel(level, builtInRegistry), { budget, window });
  const { user, system } = process.cpuUsage(before);
  const all = inTextOrder([...problems, ...place(proof.findings)]);
  return { verdict: proof.verdict, problems: all, proof, cpuMs: Math.round((user + system) / 100) / 10 };
}

export function checkEntry(entry: Entry, options: CheckOptions = {}): CheckResult {
  const { file, source } = entry;
  const isPackFile = basename(file) === PACK_FILE;
  const kind = kindOf(source.value, isPackFile) ?? null;
  const id = valueAt(source.value, '/id');
  const judged = kind === 'pack' ? judgePack(entry) : judgeLevel(entry, options);
  const { problems, proof, cpuMs = 0 } = judged;
  const verdict =
    options.strict && judged.verdict === 'accepted' && problems.length > 0 ? 'rejected' : judged.verdict;
  return {
    file,
    id: typeof id === 'string' ? id : null,
    kind,
    verdict,
    problems,
    witness: (verdict === 'accepted' && proof?.witness) || null,
    attempt: proof?.attempt ?? null,
    stats: { steps: proof?.steps ?? 0, cpuMs },
  };
}
