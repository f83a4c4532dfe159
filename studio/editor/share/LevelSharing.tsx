import type { ReactNode } from 'react';
import { packCommands } from '../pack/commands';
import { useStudio, type StudioState } from '../store';
import { isLoopback } from './address';
import { ExportRow } from './ExportRow';
import { GifPanel } from './gif/GifPanel';
import { linkWays } from './link-ways';
import { holdsImage, useLinks } from './links';
import { lacksAddress } from './needed-plugins';
import { LinkNotes, Note } from './notes';
import { PlayableFileRow } from './PlayableFileRow';
import { PlayLinks } from './PlayLinks';
import { PluginNotes } from './PluginNotes';
import { ShareTabs } from './ShareTabs';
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
  const witness = useStudio(({ proof, provedLevel }) => (provedLevel === level ? proof?.witness : undefined));
  const { root, field } = useSite();
  const { links, needs, plugins } = useLinks(level, root);
  const onlyHere = isLoopback(root);
  const prefersFile = onlyHere || !links || lacksAddress(plugins);
  const link = (
    <>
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
      {field}
    </>
  );
  const gif = witness ? (
    <GifPanel level={level} witness={witness} />
  ) : (
    <Note tone="info">{strings.gif.noRun}</Note>
  );
  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      <ShareTabs
        ways={{
          link,
          ...linkWays(level.id, links?.play, plugins, { root, field }),
          gif,
          export: <ExportRow />,
        }}
        onPublish={packCommands.publish.run}
      />
    </>
  );
}
