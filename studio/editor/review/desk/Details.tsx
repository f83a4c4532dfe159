import { useState, type ReactNode } from 'react';
import { Label, TextArea, TextField } from 'react-aria-components';
import { Dialog } from '../../ui';
import { writeReply } from '../judging/reply';
import { Pictures } from '../pictures/Pictures';
import { isUnopened, labelOf, type Submission } from '../queue/submission';
import { Actions } from './Actions';
import { titleOf } from './decide';
import { useDesk } from './desk-store';
import { Credit, FaultList, NearestRow, Notes, Origin, Outcome, VerdictPill } from './parts';
import { strings } from './strings';
import { useFindings } from './use-findings';

/** Past this, as with an embedded image, laying the text out would hold the page. Download has all of it. */
const LONGEST_SOURCE = 20_000;

/** One submission in full, with a reply that can be reworded before it is copied. */
export function Details({ submission }: { submission: Submission }): ReactNode {
  const { dossier, current, changes } = useFindings(submission.key);
  const { report, earlier, nearest } = dossier ?? {};
  const [reworded, setReworded] = useState<string>();
  const reply = reworded ?? (current && writeReply(submission, { report: current, nearest, changes }));
  const [label, { text }] = [labelOf(submission), submission];
  return (
    <Dialog
      title={titleOf(submission)}
      width={1040}
      isOpen
      onOpenChange={() => useDesk.setState({ opened: undefined })}
    >
      <div className="desk-details">
        {earlier ? (
          <div className="desk-versions">
            <h3>
              {strings.earlier.before} <VerdictPill verdict={earlier.report.verdict} />
            </h3>
            <Pictures report={earlier.report} spread="all" />
            <h3>
              {strings.earlier.after} <Outcome report={current} />
            </h3>
            <Pictures report={report} spread="all" />
          </div>
        ) : (
          <Pictures report={report} spread="all" />
        )}
        <div>
          <div className="desk-heading">
            <Origin submission={submission} />
            <Outcome report={current} />
          </div>
          <Actions
            submission={submission}
            report={current}
            reply={reply === undefined ? undefined : () => reply}
          />
          {label.kind && <Credit label={label} />}
          {dossier && <NearestRow dossier={dossier} />}
          <Notes submission={submission} report={report} />
          {report && !report.run && (
            <section>
              <h3>{strings.faults}</h3>
              {report.problems.length === 0 && <p className="desk-note">{strings.noFaults}</p>}
              <FaultList problems={report.problems} parcel={submission} added={changes?.added} showsFixes />
            </section>
          )}
          {earlier && changes && changes.mended.length > 0 && (
            <section>
              <h3>{strings.earlier.mended}</h3>
              <FaultList problems={changes.mended} parcel={earlier.parcel} isMended />
            </section>
          )}
          <TextField
            className="desk-field"
            value={reply ?? ''}
            onChange={setReworded}
            isDisabled={reply === undefined}
          >
            <Label>{strings.replyLabel}</Label>
            <TextArea rows={10} />
          </TextField>
          {!isUnopened(submission) && (
            <details>
              <summary>{strings.source}</summary>
              <pre>{text.length > LONGEST_SOURCE ? `${text.slice(0, LONGEST_SOURCE)}…` : text}</pre>
            </details>
          )}
        </div>
      </div>
    </Dialog>
  );
}
