import type { ReactNode } from 'react';
import { useStudio, type StudioState } from '../store';
import { isLoopback } from './address';
import { ExporterRows } from './ExporterRows';
import { holdsImage, useLinks } from './links';
import { lacksAddress } from './needed-plugins';
import { LinkNotes, Note } from './notes';
import { PlayableFileRow } from './PlayableFileRow';
import { PlayLinks } from './PlayLinks';
import { PluginNotes } from './PluginNotes';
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
  const { links, needs, plugins } = useLinks(level, root);
  const onlyHere = isLoopback(root);
  const prefersFile = onlyHere || !links || lacksAddress(plugins);
  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      <PluginNotes plugins={plugins} offers="playable" />
      {links ? (
        <>
          <PlayLinks links={links} isPrimary={!prefersFile} />
          <LinkNotes link={links.play} needs={needs} onlyHere={onlyHere && strings.onlyHere} />
        </>
      ) : (
        <Note tone="info">{holdsImage(needs) ? strings.themeTooBig : strings.tooBig}</Note>
      )}
      <PlayableFileRow document={level} root={root} plugins={plugins} isPrimary={prefersFile} />
      <ExporterRows document={level} />
      {field}
    </>
  );
}
