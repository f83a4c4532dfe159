import type { ReactNode } from 'react';
import { packCommands } from '../pack/commands';
import { useStudio, type StudioState } from '../store';
import { isLoopback } from './address';
import { ExportRow } from './ExportRow';
import { FilesRow } from './FilesRow';
import { linkWays } from './link-ways';
import { useLinks } from './links';
import { lacksAddress } from './needed-plugins';
import { LinkNotes, Note } from './notes';
import { PlayableFileRow } from './PlayableFileRow';
import { PlayLinks } from './PlayLinks';
import { PluginNotes } from './PluginNotes';
import { ShareTabs } from './ShareTabs';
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
  const link = (
    <>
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
      {field}
    </>
  );
  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      <ShareTabs
        ways={{
          link,
          ...linkWays(board.id, links?.play, plugins, { root, field }),
          export: <ExportRow />,
        }}
        onPublish={packCommands.publish.run}
      />
    </>
  );
}
