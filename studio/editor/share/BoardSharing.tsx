import type { ReactNode } from 'react';
import { useStudio, type StudioState } from '../store';
import { isLoopback } from './address';
import { ExporterRows } from './ExporterRows';
import { FilesRow } from './FilesRow';
import { useLinks } from './links';
import { lacksAddress } from './needed-plugins';
import { LinkNotes, Note } from './notes';
import { PlayableFileRow } from './PlayableFileRow';
import { PlayLinks } from './PlayLinks';
import { PluginNotes } from './PluginNotes';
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
  const { links, needs, plugins } = useLinks(board, root);
  const onlyHere = isLoopback(root);
  const prefersFile = onlyHere || !links || lacksAddress(plugins);
  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      <PluginNotes plugins={plugins} offers="playable" />
      {links ? (
        <>
          <PlayLinks links={links} isPrimary={!prefersFile} words={board.goal && words.puzzle} />
          <LinkNotes link={links.play} needs={needs} onlyHere={onlyHere && strings.onlyHere} />
        </>
      ) : (
        <Note tone="info">{words.tooBig}</Note>
      )}
      <PlayableFileRow document={board} root={root} plugins={plugins} isPrimary={prefersFile} />
      <FilesRow document={board} needs={needs} plugins={plugins} isPrimary={false} />
      <ExporterRows document={board} />
      {field}
    </>
  );
}
