// What a keeper can post to a submitter as it stands. It is plain text, which any forum or chat takes.
import { toPath } from '../../../engine/document/pointer';
import type { Problem } from '../../../engine/document/problem';
import { strings as all } from '../desk/strings';
import { isUnopened, labelOf, type Parcel, type Submission } from '../queue/submission';
import { describeRun } from '../run/tester-run';
import type { Changes } from './changes';
import type { Nearest, Report } from './report';

const strings = all.reply;

/** Lines are given only for a file: those of a link's document are not the ones that its author sees. */
export function placeOf({ pointer, line, cause }: Problem, parcel: Parcel): string | undefined {
  if (isUnopened(parcel)) return undefined;
  const [, list, index] = /\/(steps|extras|layers|moves)\/(\d+)/.exec(pointer) ?? [];
  const part = list && all.parts[list as keyof typeof all.parts](Number(index) + 1);
  const path = toPath(pointer).map((key, at) => (/^\d+$/.test(key) ? `[${key}]` : at > 0 ? `.${key}` : key));
  const written = path.join('').replace(/[\s\p{C}]+/gu, ' ');
  const places = [
    part && !cause.startsWith(part) && part,
    written,
    parcel.fileName !== undefined && all.line(line),
  ];
  return places.filter(Boolean).join(', ') || undefined;
}

export interface Findings {
  report: Report;
  nearest?: Nearest | null;
  changes?: Changes;
}

export function writeReply(submission: Submission, { report, nearest, changes }: Findings): string {
  const { name = submission.fileName, author } = labelOf(submission);
  const { verdict, problems, run } = report;
  if (run) return strings.run(name ?? '', describeRun(run));

  let count = 0;
  const section = (heading: (count: number) => string, listed: Problem[]): string | false =>
    listed.length > 0 &&
    [
      heading(listed.length),
      ...listed.map((each) => strings.fault(++count, placeOf(each, submission), each.cause, each.fix)),
    ].join('\n');
  const errors = problems.filter(({ severity }) => severity === 'error');
  const warnings = problems.filter(({ severity }) => severity === 'warning');
  const isIn = submission.standing === 'accepted';
  const outcome = isIn ? 'added' : isUnopened(submission) ? 'unopened' : verdict;
  const mended = changes?.mended.length ?? 0;
  return [
    strings.greeting(author),
    [
      name === undefined ? strings.thanksUnnamed : (changes ? strings.thanksAgain : strings.thanks)(name),
      mended > 0 && strings.mended(mended),
      strings.outcomes[outcome],
    ]
      .filter(Boolean)
      .join(' '),
    section(verdict === 'undecided' ? strings.obstacles : strings.errors, errors),
    section(strings.warnings, warnings),
    nearest?.isTooClose && nearest.isBuiltIn && strings.likeBuiltIn(nearest.recipe.id),
    strings.closings[isIn || verdict === 'accepted' ? 'done' : 'again'],
  ]
    .filter(Boolean)
    .join('\n\n');
}
