import type { ReactNode } from 'react';
import { useStudio, type StudioState } from '../store';
import { isLoopback } from './address';
import { holdsImage, useLinks } from './links';
import { LinkNotes, Note } from './notes';
import { PlayableFileRow } from './PlayableFileRow';
import { PlayLinks } from './PlayLinks';
import { useSite } from './SiteField';
import { strings } from './strings';

function verdictWarning({ stale, proofPending, proof }: StudioState): string | undefined {
  if (stale) return strings.stale;
  if (proofPending) return strings.pending;
  return proof?.verdict === 'accepted' ? undefined : strings[proof?.verdict ?? 'undecided'];
}

export function LevelSharing(): ReactNode {
  const level = useStudio((state) => state.level)!;
  const warning = useStudio(verdictWarning);
  const { root, field } = useSite();
  const { links, needs } = useLinks(level, root);
  const onlyHere = isLoopback(root);
  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      {links ? (
        <>
          <PlayLinks links={links} isPrimary={!onlyHere} />
          <LinkNotes link={links.play} needs={needs} onlyHere={onlyHere && strings.onlyHere} />
        </>
      ) : (
        <Note tone="info">{holdsImage(needs) ? strings.themeTooBig : strings.tooBig}</Note>
      )}
      <PlayableFileRow document={level} root={root} isPrimary={onlyHere || !links} />
      {field}
    </>
  );
}
