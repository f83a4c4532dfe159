import { CircleAlert, File } from 'lucide-react';
import { useId, useMemo, type ReactNode } from 'react';
import type { ExportedFile } from '../../engine/registry/exporter';
import { messageOf } from '../../engine/wording';
import { language } from '../../views/language';
import { bytesOf } from './run-exporter';
import { strings } from './strings';

function weightOf(file: ExportedFile): string {
  const { length } = bytesOf(file);
  const [unit, amount] =
    length < 1e3 ? ['byte', length] : length < 1e6 ? ['kilobyte', length / 1e3] : ['megabyte', length / 1e6];
  return amount.toLocaleString(language, {
    style: 'unit',
    unit,
    unitDisplay: unit === 'byte' ? 'long' : 'short',
    maximumFractionDigits: 1,
  });
}

/** The few words before a colon are its subject. */
function NoteItem({ note }: { note: string }): ReactNode {
  const [, subject, rest] = /^([^:.]{1,50}:)( .*)$/s.exec(note) ?? [];
  return (
    <li>
      {subject && <strong>{subject}</strong>}
      {rest ?? note}
    </li>
  );
}

export function Outcome({ files, isStale }: { files: readonly ExportedFile[]; isStale: boolean }): ReactNode {
  const headingId = useId();
  const weights = useMemo(() => files.map(weightOf), [files]);
  const notes = [...new Set(files.flatMap((file) => file.notes ?? []))];
  return (
    <div className="export-outcome" aria-busy={isStale}>
      {files.length > 1 && <h3>{strings.zipped(files.length)}</h3>}
      <ul className="export-files" aria-label={strings.files}>
        {files.map(({ name }, at) => (
          <li key={name}>
            <File size={14} aria-hidden />
            <code>{name}</code>
            {weights[at]}
          </li>
        ))}
      </ul>
      {notes.length > 0 && (
        <>
          <h3 id={headingId}>{strings.notes}</h3>
          <ul className="export-notes" aria-labelledby={headingId} lang="en">
            {notes.map((note) => (
              <NoteItem key={note} note={note} />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

export const Failure = ({ title, failure }: { title: string; failure: unknown }): ReactNode => (
  <p className="export-failure" role="alert">
    <CircleAlert size={15} aria-hidden />
    <span>
      <strong>{title}</strong> <span lang="en">{messageOf(failure)}</span>
    </span>
  </p>
);
