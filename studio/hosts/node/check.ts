import { dirname } from 'node:path';
import type { BoardWitness } from '../../engine/board/document';
import { proveBoardInSlices } from '../../engine/board/search/prove';
import { creditFindings } from '../../engine/document/credit';
import { isRecipeKind, type DocumentKind } from '../../engine/document/header';
import { valueAt } from '../../engine/document/pointer';
import { inTextOrder, verdictWithout, type Problem } from '../../engine/document/problem';
import { readPack } from '../../engine/document/read-pack';
import { neededBy } from '../../engine/document/needs';
import { hasError } from '../../engine/finding';
import { buildLevel } from '../../engine/level/build';
import { outlineLevel } from '../../engine/level/describe';
import type { Witness } from '../../engine/level/document';
import type { Size } from '../../engine/maths/geometry';
import type { Repair } from '../../engine/repair/repair';
import type { Attempt, Verdict } from '../../engine/solver/proof';
import type { RecipeDocument, Trial } from '../../engine/theme/protocol';
import { withWarnings } from './files';
import { kindOfEntry, type Entry } from './gather';
import type { Kit } from './kit';
import { builtInRecipes } from './library';
import { loadLevel } from './load';
import { loadBoard } from './load-board';
import { loadRecipe } from './load-recipe';
import { listedFiles } from './packs';
import { pluginsNeededBy, pluginsOf } from './plugins/needs';
import { missingAudits, requirePointer } from './required';
import { tryLevel, type LevelTerms } from './try-level';

export interface CheckOptions {
  /** Rejects on warnings too. */
  strict?: boolean;
  /** Engine steps, or board moves, that the solver may spend on one document. */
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
  witness: Witness | BoardWitness | null;
  /** The run that came closest, in a level that was searched and is not accepted. */
  attempt: Attempt | null;
  stats: { steps: number; cpuMs: number };
}

/** What the command adds. */
export interface Report extends CheckResult {
  /** Set when the witness came from the cache, and won again. */
  cached?: true;
  /** When they were asked for, in a level that is not accepted. */
  repairs?: Repair[];
}

type Judgement = Pick<Report, 'verdict' | 'problems' | 'cached' | 'repairs'> & {
  proof?: Pick<CheckResult, 'witness'> & { steps: number; attempt?: Attempt | null };
  cpuMs?: number;
};

interface Run extends CheckOptions, LevelTerms {
  /** Paints no neighbour that uses a plugin. */
  isAlone?: boolean;
}

function cpuMsSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 100) / 10;
}

function judgePack(kit: Kit, entry: Entry, { audits = [] }: Run): Judgement {
  const { pack, problems } = readPack(entry.source);
  const listing = pack ? listedFiles(dirname(entry.file), pack).findings : [];
  const missing = missingAudits(kit, audits, (key) => requirePointer(pack, key));
  const placed = entry.source.place([...listing, ...missing, ...entry.findings]);
  const all = withWarnings(entry, [...problems, ...placed]);
  return { verdict: hasError(all) ? 'rejected' : 'accepted', problems: all };
}

async function judgeLevel(kit: Kit, entry: Entry, run: Run): Promise<Judgement> {
  const { level, salvaged, place, ...loaded } = loadLevel(kit, entry);
  const problems = [...loaded.problems, ...place(missingAudits(kit, run.audits ?? [], () => ''))];
  if (!level || hasError(problems)) {
    const readable = level ?? salvaged;
    const built = readable ? place(outlineLevel(buildLevel(readable, kit.mechanics)).findings) : [];
    const all = inTextOrder([...problems, ...built]);
    return { verdict: verdictWithout(all), problems: all };
  }
  const before = process.cpuUsage();
  const { proof, ...extras } = await tryLevel(kit, level, run);
  const cpuMs = cpuMsSince(before);
  const all = inTextOrder([...problems, ...place(proof.findings)]);
  return { verdict: proof.verdict, problems: all, proof, cpuMs, ...extras };
}

function judgeBoard(kit: Kit, entry: Entry, { budget }: Run): Judgement {
  const before = process.cpuUsage();
  const { game, problems, place } = loadBoard(kit, entry);
  if (!game || hasError(problems)) {
    const proof = { witness: null, steps: game?.moves.length ?? 0 };
    return { verdict: verdictWithout(problems), problems, proof, cpuMs: cpuMsSince(before) };
  }
  const proof = kit.finish(proveBoardInSlices(game, budget));
  const searched = place(proof.findings.filter((finding) => !game.findings.includes(finding)));
  const all = inTextOrder([...problems, ...searched]);
  return { verdict: proof.verdict, problems: all, proof, cpuMs: cpuMsSince(before) };
}

/** Leaves out every theme and skin that runs a plugin, but for those that the document is made from. */
function withoutBystanders(
  { document, library, neighbours, thresholds }: Trial,
  own: RecipeDocument[],
): Trial {
  const needed = neededBy(document, own, builtInRecipes());
  const isPlain = (other: RecipeDocument): boolean => pluginsNeededBy(other, () => own).length === 0;
  return {
    document,
    thresholds,
    library: library.filter((other) => needed.includes(other) || isPlain(other)),
    neighbours: neighbours.filter((other) => isPlain(other.document)),
  };
}

async function judgeRecipe(kit: Kit, entry: Entry, { isAlone }: Run): Promise<Judgement> {
  const before = process.cpuUsage();
  const { recipe, problems, place, surroundings } = loadRecipe(kit, entry);
  const { library, neighbours, own } = surroundings;
  const trial = recipe && {
    document: recipe,
    library,
    neighbours,
    thresholds: entry.folderPack?.pack?.review,
  };
  const judged = trial ? place(await kit.themes.judge(isAlone ? withoutBystanders(trial, own) : trial)) : [];
  // The judge comes upon the same flaws as the loader.
  const known = new Set(problems.map(({ pointer, cause }) => pointer + cause));
  const all = inTextOrder([
    ...problems,
    ...judged.filter(({ pointer, cause }) => !known.has(pointer + cause)),
  ]);
  return {
    verdict: hasError(all) ? verdictWithout(all) : 'accepted',
    problems: all,
    cpuMs: cpuMsSince(before),
  };
}

/** Await one before asking for the next, as CPU time is the process's. */
async function checkEntry(kit: Kit, entry: Entry, run: Run): Promise<Report> {
  const { file, source } = entry;
  const kind = kindOfEntry(entry) ?? null;
  const id = valueAt(source.value, '/id');
  const judged =
    kind === 'pack'
      ? judgePack(kit, entry, run)
      : isRecipeKind(kind)
        ? await judgeRecipe(kit, entry, run)
        : await (kind === 'board' ? judgeBoard : judgeLevel)(kit, entry, run);
  const { proof, cpuMs = 0, cached, repairs = [] } = judged;
  const owesCredit = kind !== null && kind !== 'pack' && source.isWhole;
  const credit = owesCredit ? creditFindings(source.value, entry.folderPack?.pack?.review) : [];
  const problems =
    credit.length > 0 ? inTextOrder([...judged.problems, ...source.place(credit)]) : judged.problems;
  const isRefused = credit.length > 0 || (run.strict && judged.verdict === 'accepted' && problems.length > 0);
  const verdict = isRefused ? 'rejected' : judged.verdict;
  return {
    file,
    id: typeof id === 'string' ? id : null,
    kind,
    verdict,
    problems,
    witness: (verdict === 'accepted' && proof?.witness) || null,
    attempt: proof?.attempt ?? null,
    stats: { steps: proof?.steps ?? 0, cpuMs },
    ...(cached && { cached }),
    ...(run.fixes && kind === 'level' && verdict !== 'accepted' && { repairs }),
  };
}

export const checkJob = {
  name: 'check',
  run: checkEntry,
  alsoNeeds: ({ audits = [] }: Run) => pluginsOf(audits),
};
