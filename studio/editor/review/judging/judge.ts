// The verdict that `playproof check` would give a submission, were it in the pack.
import type { BoardRuntime } from '../../../engine/board/protocol';
import { creditFindings } from '../../../engine/document/credit';
import { isRecipeKind } from '../../../engine/document/header';
import { boardThemeWarnings, flawsOf, levelThemeWarnings } from '../../../engine/document/library-findings';
import { neededBy } from '../../../engine/document/needs';
import {
  inTextOrder,
  problemAtStart,
  quote,
  verdictWithout,
  type Problem,
} from '../../../engine/document/problem';
import type { LevelReader } from '../../../engine/document/read';
import type { BoardReader } from '../../../engine/document/read-board';
import { withPackPhysics } from '../../../engine/document/read-pack';
import type { RecipeReader } from '../../../engine/document/read-recipe';
import { requiredAudits } from '../../../engine/document/required-audits';
import { openSource, type Source } from '../../../engine/document/source';
import { error, hasError, warning, type Finding } from '../../../engine/finding';
import type { LevelDocument, Witness } from '../../../engine/level/document';
import { faultFinding } from '../../../engine/plugin/blame';
import { faultIn } from '../../../engine/plugin/fault';
import { pluginsUsedBy } from '../../../engine/plugin/uses';
import type { AuditResult } from '../../../engine/registry/audit';
import type { LayerInfo } from '../../../engine/registry/layer';
import type { PackDocument } from '../../../engine/registry/pack-schema';
import type { Runtime } from '../../../engine/runtime/protocol';
import type { RecipeDocument, ThemeRuntime, Trial } from '../../../engine/theme/protocol';
import { DEFAULT_THRESHOLDS } from '../../../engine/theme/verdict/thresholds';
import { messageOf } from '../../../engine/wording';
import { strings as publishStrings } from '../../publish/strings';
import { strings } from '../desk/strings';
import { isUnopened, labelOf, type Parcel } from '../queue/submission';
import { replayRun } from '../run/tester-run';
import { DEPTH, type Nearest, type Report } from './report';

/** What does the work. Each runtime takes one submission at a time. */
export interface Bench {
  readLevel: LevelReader;
  readBoard: BoardReader;
  readRecipe: RecipeReader;
  levels: Pick<Runtime, 'outline' | 'prove' | 'open' | 'act'>;
  boards: Pick<BoardRuntime, 'outline' | 'prove'>;
  themes: Pick<ThemeRuntime, 'judge' | 'distances'>;
  audit(level: LevelDocument, witness: Witness, key: string): Promise<AuditResult | null>;
}

/** What a submission is held to. */
export interface Terms {
  pack: PackDocument;
  own: readonly RecipeDocument[];
  builtIns: readonly RecipeDocument[];
  layerTypes: readonly LayerInfo[];
  /** The keys of the audits that can be run. */
  audits: readonly string[];
  /** Adds the audits that publishing requires. */
  isPublishing?: boolean;
}

interface Case {
  source: Source;
  library: RecipeDocument[];
  bench: Bench;
  terms: Terms;
}

type Ruling = Omit<Report, 'library'>;

const isSame = (one: RecipeDocument, other: RecipeDocument): boolean =>
  one.kind === other.kind && one.id === other.id;

function settled<Answer>(answer: Answer | null): Answer {
  if (answer === null) throw new Error(strings.interrupted);
  return answer;
}

/** One that lacks only a plugin can still be named. */
export function carriedBy(
  { library }: Parcel,
  read: RecipeReader,
): { recipes: RecipeDocument[]; findings: Finding[] } {
  const faults = library.map((each) =>
    read(JSON.stringify(each)).problems.find(({ code }) => code !== 'plugin/missing'),
  );
  return {
    recipes: library.filter((_, at) => !faults[at]) as RecipeDocument[],
    findings: faults.flatMap((fault) =>
      fault
        ? warning('link/bad-library', '', strings.badLibrary.cause(fault.cause), strings.badLibrary.fix)
        : [],
    ),
  };
}

const missingAudits = ({ pack, audits }: Terms): Finding[] =>
  requiredAudits(pack)
    .filter((key) => !audits.includes(key))
    .map((key) =>
      error(
        key.includes('/') ? 'plugin/missing' : 'pack/unknown-audit',
        '',
        strings.missingAudit.cause(quote(key)),
        strings.missingAudit.fix,
      ),
    );

async function judgeLevel({ source, library, bench, terms }: Case, run: unknown): Promise<Ruling> {
  const reading = bench.readLevel(source);
  if (run !== undefined && reading.level) return judgeRun(reading.level, run, bench);
  const written = reading.level ?? reading.salvaged;
  const level = written && withPackPhysics(written, terms.pack);
  const problems = [
    ...reading.problems,
    ...source.place(level ? [...levelThemeWarnings(level, library), ...missingAudits(terms)] : []),
  ];
  if (!level || !reading.level || hasError(problems)) {
    if (level) problems.push(...reading.place((await bench.levels.outline(level)).findings));
    return { verdict: verdictWithout(problems), problems, depth: DEPTH.read, level };
  }
  const { verdict, findings, witness, attempt } = settled(await bench.levels.prove(level));
  const failures: Finding[] = [];
  const whoRequires = (key: string): Pick<typeof strings, 'requiredAudit'> =>
    terms.pack.require?.includes(key) ? strings : publishStrings;
  for (const key of witness ? requiredAudits(terms.pack, { publishing: terms.isPublishing }) : [])
    for (const { code, pointer, cause, fix } of settled(await bench.audit(level, witness!, key)).findings)
      failures.push(error(code, pointer, cause, whoRequires(key).requiredAudit(fix, quote(key))));
  const shown = witness ?? attempt?.witness;
  return {
    verdict: failures.length > 0 ? 'rejected' : verdict,
    problems: [...problems, ...source.place([...findings, ...failures])],
    depth: DEPTH.tried,
    level,
    route: shown && { witness: shown, wins: witness !== null },
  };
}

/** On the level as the tester had it, whatever the pack's physics are now. */
async function judgeRun(level: LevelDocument, sent: unknown, { levels }: Bench): Promise<Ruling> {
  const run = await replayRun(levels, level, sent);
  if ('finding' in run)
    return { verdict: 'rejected', problems: [problemAtStart(run.finding)], depth: DEPTH.read, level };
  const route = { witness: run.witness, wins: run.outcome === 'won' };
  return { verdict: 'accepted', problems: [], depth: DEPTH.tried, level, route, run };
}

async function judgeBoard({ source, library, bench }: Case): Promise<Ruling> {
  const reading = bench.readBoard(source);
  const board = reading.board ?? reading.salvaged;
  const before = [...reading.problems, ...reading.place(board ? boardThemeWarnings(board, library) : [])];
  const setUp = board ? (await bench.boards.outline(board)).findings : [];
  const problems = [...before, ...reading.place(setUp)];
  if (!reading.board || hasError(problems))
    return { verdict: verdictWithout(problems), problems, depth: DEPTH.read, board };
  const { verdict, findings } = settled(await bench.boards.prove(reading.board));
  return { verdict, problems: [...before, ...source.place(findings)], depth: DEPTH.tried, board };
}

/** Without the themes and skins that use other plugins, which its runtime would not have. */
function trialOf(
  document: RecipeDocument,
  library: RecipeDocument[],
  others: readonly RecipeDocument[],
): Trial {
  const used = pluginsUsedBy([document, neededBy(document, library)]);
  const isSafe = (other: RecipeDocument): boolean =>
    pluginsUsedBy(other).every((name) => used.includes(name));
  const rivals = others.filter((other) => other.kind === document.kind && isSafe(other));
  return {
    document,
    library: library.filter(isSafe),
    neighbours: rivals.map((other) => ({ document: other })),
  };
}

async function judgeRecipe({
  source,
  library: around,
  bench,
  terms,
}: Case): Promise<Ruling & Pick<Report, 'library'>> {
  const reading = bench.readRecipe(source);
  const recipe = reading.recipe ?? reading.salvaged;
  // It takes the place of the pack's version of it.
  const isReplaced = (other: RecipeDocument): boolean =>
    !!recipe && terms.own.includes(other) && isSame(other, recipe);
  const library = [...(recipe ? [recipe] : []), ...around.filter((other) => !isReplaced(other))];
  if (!reading.recipe) {
    const problems = [
      ...reading.problems,
      ...reading.place(recipe ? flawsOf(recipe, library, terms.layerTypes) : []),
    ];
    return { verdict: verdictWithout(problems), problems, depth: DEPTH.read, recipe, library };
  }
  const trial = trialOf(
    reading.recipe,
    library,
    terms.own.filter((other) => !isReplaced(other)),
  );
  const problems = source.place(await bench.themes.judge({ ...trial, thresholds: terms.pack.review }));
  const verdict = hasError(problems) ? verdictWithout(problems) : 'accepted';
  return { verdict, problems, depth: DEPTH.tried, recipe, library };
}

function undecidedBy(failure: unknown, source: Source): Ruling {
  const fault = faultIn(failure);
  const finding = fault
    ? faultFinding(fault, source.value)
    : error('review/not-judged', '', strings.notJudged.cause(messageOf(failure)), strings.notJudged.fix);
  return { verdict: 'undecided', problems: source.place([finding]), depth: DEPTH.unread };
}

/** Never rejects: whatever stops the work leaves the submission undecided, with the cause. */
export async function judgeParcel(parcel: Parcel, bench: Bench, terms: Terms): Promise<Report> {
  if (isUnopened(parcel))
    return { verdict: 'rejected', problems: parcel.problems, depth: DEPTH.unread, library: [] };
  const { kind, value } = labelOf(parcel);
  const source = openSource(parcel.text);
  const carried = carriedBy(parcel, bench.readRecipe);
  const library = [...carried.recipes, ...terms.own, ...terms.builtIns];
  const judge = isRecipeKind(kind) ? judgeRecipe : kind === 'board' ? judgeBoard : judgeLevel;
  const ruling = await judge({ source, library, bench, terms }, parcel.run).catch((failure: unknown) =>
    undecidedBy(failure, source),
  );
  const credit = kind && parcel.run === undefined ? creditFindings(value, terms.pack.review) : [];
  const more: Problem[] = [...parcel.problems, ...source.place([...carried.findings, ...credit])];
  return {
    library,
    ...ruling,
    verdict: credit.length > 0 ? 'rejected' : ruling.verdict,
    problems: inTextOrder([...ruling.problems, ...more]),
    depth: source.isWhole ? ruling.depth : DEPTH.unread,
  };
}

/** Null when it cannot be painted, or there is no other of its kind. */
export async function findNearest(
  { recipe, library }: Report,
  bench: Bench,
  terms: Terms,
): Promise<Nearest | null> {
  if (!recipe) return null;
  const trial = trialOf(recipe, library, [
    ...terms.own.filter((other) => !isSame(other, recipe)),
    ...terms.builtIns,
  ]);
  const distances = (await bench.themes.distances(trial).catch(() => [])).map((each) => each ?? Infinity);
  const distance = Math.min(...distances);
  if (distance === Infinity) return null;
  const { document } = trial.neighbours[distances.indexOf(distance)];
  const { nearDuplicate = DEFAULT_THRESHOLDS.nearDuplicate } = terms.pack.review ?? {};
  return {
    recipe: document,
    distance,
    isBuiltIn: terms.builtIns.includes(document),
    isTooClose: distance < nearDuplicate,
  };
}
