import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadText, safeFileName } from '../../hosts/browser/files';
import { useStudio, type StudioState } from '../store';
import { IconButton } from '../ui';
import { isLoopback } from './address';
import { FileRow } from './FileRow';
import { LinkRow } from './LinkRow';
import { holdsImage, useLinks } from './links';
import { LinkNotes, Note } from './notes';
import { makePlayableFile } from './playable-file';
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
  const name = safeFileName(level.id, 'html');
  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      {links ? (
        <>
          <LinkRow {...strings.play} link={links.play} isPrimary={!onlyHere}>
            <IconButton
              icon={ExternalLink}
              label={strings.tryLink}
              onPress={() => open(links.play, '_blank', 'noopener')}
            />
          </LinkRow>
          <LinkRow {...strings.edit} link={links.edit} />
          <LinkNotes link={links.play} needs={needs} onlyHere={onlyHere && strings.onlyHere} />
        </>
      ) : (
        <Note tone="info">{holdsImage(needs) ? strings.themeTooBig : strings.tooBig}</Note>
      )}
      <FileRow
        {...strings.file}
        name={name}
        isPrimary={onlyHere || !links}
        download={async () => downloadText(name, await makePlayableFile(level, onlyHere ? undefined : root))}
      />
      {field}
    </>
  );
}
