import { ArrowRight } from 'lucide-react';
import { memo, useContext, useId, useRef, type ReactNode } from 'react';
import { Button as BareButton } from 'react-aria-components';
import { writeReply } from '../judging/reply';
import { Pictures } from '../pictures/Pictures';
import { DarkroomContext, useSeen } from '../pictures/use-print';
import { labelOf, type Submission } from '../queue/submission';
import { Actions } from './Actions';
import { titleOf } from './decide';
import { useDesk } from './desk-store';
import { Credit, FaultList, NearestRow, Notes, Origin, Outcome } from './parts';
import { strings } from './strings';
import { useFindings } from './use-findings';

const MOST_FAULTS = 2;

export const Card = memo(function Card({ submission }: { submission: Submission }): ReactNode {
  const { key } = submission;
  const { dossier, current, changes } = useFindings(key);
  const [card, titleId] = [useRef<HTMLElement>(null), useId()];
  const darkroom = useContext(DarkroomContext);
  const isSeen = useSeen(card);
  const [label, title] = [labelOf(submission), titleOf(submission)];
  const { report, earlier, nearest } = dossier ?? {};
  const problems = report?.problems.toSorted((a, b) => a.severity.localeCompare(b.severity)) ?? [];
  const open = (): void => useDesk.setState({ opened: key });
  return (
    <DarkroomContext value={isSeen ? darkroom : undefined}>
      <article className="desk-card" ref={card} aria-labelledby={titleId} aria-busy={!current}>
        <div className="desk-cover">
          <Pictures report={report} spread="card" />
          <BareButton aria-label={strings.open(title)} onPress={open} />
        </div>
        <div className="desk-card-text">
          <header>
            <h2 id={titleId} dir="auto">
              {title}
            </h2>
            <Outcome report={current} />
            <Origin submission={submission} />
          </header>
          {label.kind && submission.run === undefined && <Credit label={label} />}
          {dossier && <NearestRow dossier={dossier} />}
          {earlier && changes && (
            <div className="desk-earlier">
              <Pictures report={earlier.report} spread="one" />
              <ArrowRight size={12} aria-hidden />
              <Pictures report={report} spread="one" />
              <p>
                {strings.earlier[earlier.where]}
                <small>{strings.earlier.counts(changes.mended.length, changes.added.length)}</small>
              </p>
            </div>
          )}
          <Notes submission={submission} report={report} />
          <FaultList problems={problems.slice(0, MOST_FAULTS)} parcel={submission} added={changes?.added} />
          {problems.length > MOST_FAULTS && (
            <BareButton className="desk-more" onPress={open}>
              {strings.moreFaults(problems.length - MOST_FAULTS)}
            </BareButton>
          )}
        </div>
        <Actions
          submission={submission}
          report={current}
          reply={current && (() => writeReply(submission, { report: current, nearest, changes }))}
        />
      </article>
    </DarkroomContext>
  );
});
