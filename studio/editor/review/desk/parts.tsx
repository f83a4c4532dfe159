// What a card and the full view of a submission both show.
import { CircleAlert, CircleCheck, Puzzle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../engine/document/problem';
import { pluginsUsedBy } from '../../../engine/plugin/uses';
import type { Verdict } from '../../../engine/solver/proof';
import { offerPlugins } from '../../share/offer/offers';
import { useStudio } from '../../store';
import { localised } from '../../strings';
import { Button, VerdictDot } from '../../ui';
import { usePack } from '../../workspace/pack';
import type { Dossier } from '../judging/keep-reports';
import { placeOf } from '../judging/reply';
import { DEPTH, type Report } from '../judging/report';
import { Swatch } from '../pictures/Pictures';
import { asLine, labelOf, type Label, type Parcel, type Submission } from '../queue/submission';
import { strings as runStrings } from '../run/strings';
import { describeRun, findOriginal } from '../run/tester-run';
import { strings } from './strings';

export function VerdictPill({
  verdict,
  children,
}: {
  verdict: Verdict | undefined;
  children?: string;
}): ReactNode {
  return (
    <span className="desk-verdict" data-verdict={verdict ?? 'pending'}>
      <span aria-hidden>
        <VerdictDot verdict={verdict} />
      </span>
      {children ?? strings.verdicts[verdict ?? 'pending']}
    </span>
  );
}

/** Of a tester's run, its outcome. */
export function Outcome({ report }: { report: Report | undefined }): ReactNode {
  const run = report?.run;
  if (!run) return <VerdictPill verdict={report?.verdict} />;
  return (
    <VerdictPill verdict={run.outcome === 'won' ? 'accepted' : 'undecided'}>{describeRun(run)}</VerdictPill>
  );
}

export function Origin({ submission }: { submission: Submission }): ReactNode {
  const { kind } = labelOf(submission);
  const { run, fileName, note, standing } = submission;
  const facts = [
    standing !== 'waiting' && strings.standings[standing],
    run !== undefined ? strings.run : kind ? strings.kinds[kind] : fileName ? strings.file : strings.link,
    fileName ?? note,
  ];
  return <p className="desk-origin">{facts.filter(Boolean).join(' · ')}</p>;
}

export function Credit({ label }: { label: Label }): ReactNode {
  return (
    <dl className="desk-credit">
      {(['author', 'license', 'remixedFrom'] as const).map((key) => (
        <div key={key}>
          <dt>{strings.credit[key]}</dt>
          <dd data-missing={label[key] === undefined ? key : undefined} dir="auto">
            {label[key] ?? (key === 'remixedFrom' ? strings.noSource : strings.notGiven)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function NearestRow({ dossier: { report, nearest } }: { dossier: Dossier }): ReactNode {
  if (report.depth < DEPTH.read || !report.recipe || nearest === null) return null;
  if (!nearest)
    return (
      <p className="desk-nearest" data-waiting>
        {strings.nearest.looking}
      </p>
    );
  const { recipe, distance, isTooClose } = nearest;
  return (
    <div className="desk-nearest" data-close={isTooClose || undefined}>
      <Swatch recipe={report.recipe} library={report.library} />
      <Swatch recipe={recipe} library={report.library} />
      <p>
        {strings.nearest[recipe.kind](asLine(localised(recipe.name)) ?? recipe.id)}
        <small>{strings.nearest[isTooClose ? 'tooClose' : 'distance'](distance)}</small>
      </p>
    </div>
  );
}

interface FaultListProps {
  problems: readonly Problem[];
  parcel: Parcel;
  /** Those that an earlier version did not have. */
  added?: readonly Problem[];
  isMended?: boolean;
  showsFixes?: boolean;
}

export function FaultList({ problems, parcel, added, isMended, showsFixes }: FaultListProps): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul className="desk-faults">
      {problems.map((problem, at) => {
        const { severity, cause, fix } = problem;
        const Icon = isMended ? CircleCheck : severity === 'error' ? CircleAlert : TriangleAlert;
        const place = placeOf(problem, parcel);
        return (
          <li key={at} data-severity={isMended ? 'mended' : severity}>
            <Icon
              size={14}
              role="img"
              aria-label={isMended ? strings.earlier.mended : strings.severities[severity]}
            />
            <p>
              {added?.includes(problem) && <mark>{strings.earlier.isNew}</mark>}
              {place && <b>{place}</b>} {cause}
              {showsFixes && <small>{fix}</small>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

/** What a keeper should know, and no fault tells. */
export function Notes({
  submission,
  report,
}: {
  submission: Submission;
  report: Report | undefined;
}): ReactNode {
  const plugins = useStudio((studio) => studio.plugins);
  const standing = useStudio(
    ({ documents }) => report?.run && findOriginal(report.level!, documents).standing,
  );
  const packPhysics = usePack(({ document }) => document.physics);
  const { value } = labelOf(submission);
  const lacking = pluginsUsedBy([value, submission.library]).filter(
    (name) => !plugins.some(({ info }) => info.name === name),
  );
  const offered = submission.addresses?.filter(({ name }) => lacking.includes(name)) ?? [];
  const carried = submission.library.flatMap((each) => asLine((each as { id?: unknown } | null)?.id) ?? []);
  const departs = Object.entries(report?.level?.physics ?? {}).some(
    ([key, setting]) => setting !== packPhysics?.[key as keyof typeof packPhysics],
  );
  return (
    <>
      {standing && <p className="desk-note">{runStrings.standings[standing]}</p>}
      {!standing && departs && <p className="desk-note">{strings.ownPhysics}</p>}
      {!standing && carried.length > 0 && <p className="desk-note">{strings.carries(carried.join(', '))}</p>}
      {lacking.length > 0 && (
        <div className="desk-note">
          <p>{strings.needsPlugin(lacking.join(', '))}</p>
          {offered.length > 0 && (
            <Button icon={Puzzle} onPress={() => offerPlugins(offered)}>
              {strings.seePlugin}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
