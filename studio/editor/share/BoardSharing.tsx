import type { ReactNode } from 'react';
import { useStudio, type StudioState } from '../store';
import { isLoopback } from './address';
import { FilesRow } from './FilesRow';
import { useLinks } from './links';
import { LinkNotes, Note } from './notes';
import { PlayableFileRow } from './PlayableFileRow';
import { PlayLinks } from './PlayLinks';
import { useSite } from './SiteField';
import { strings } from './strings';

const words = strings.board;

function verdictWarning({ stale, proofPending, boardProof }: StudioState): string | undefined {
  if (stale) return strings.stale;
  if (proofPending) return words.pending;
  return boardProof?.verdict === 'accepted' ? undefined : words.notAccepted;
}

export function BoardSharing(): ReactNode {
  const board = useStudio((state) => state.board)!;
  const warning = useStudio(verdictWarning);
  const { root, field } = useSite();
  const { links, needs } = useLinks(board, root);
  const onlyHere = isLoopback(root);
  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      {links ? (
        <>
          <PlayLinks links={links} isPrimary={!onlyHere} words={board.goal && words.puzzle} />
          <LinkNotes link={links.play} needs={needs} onlyHere={onlyHere && strings.onlyHere} />
        </>
      ) : (
        <Note tone="info">{words.tooBig}</Note>
      )}
      <PlayableFileRow document={board} root={root} isPrimary={onlyHere || !links} />
      <FilesRow document={board} needs={needs} isPrimary={false} />
      {field}
    </>
  );
}
