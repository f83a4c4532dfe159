import type { ReactNode } from 'react';
import { useStudio, type StudioState } from '../store';
import { isLoopback } from './address';
import { ExportRow } from './ExportRow';
import { FilesRow } from './FilesRow';
import { LinkRow } from './LinkRow';
import { holdsImage, useLinks } from './links';
import { lacksAddress } from './needed-plugins';
import { LinkNotes, Note } from './notes';
import { PluginNotes } from './PluginNotes';
import { ShareTabs } from './ShareTabs';
import { useSite } from './SiteField';
import { strings } from './strings';

function verdictWarning({ stale, judgement }: StudioState): string | undefined {
  if (stale) return strings.stale;
  return judgement && judgement.verdict !== 'accepted' ? strings.recipe.notAccepted : undefined;
}

export function RecipeSharing(): ReactNode {
  const recipe = useStudio((state) => state.recipe)!;
  const warning = useStudio(verdictWarning);
  const { root, field } = useSite();
  const { links, needs, plugins } = useLinks(recipe, root);
  const onlyHere = isLoopback(root);
  const prefersFile = onlyHere || !links || lacksAddress(plugins);
  const words = strings.recipe;
  const link = (
    <>
      <PluginNotes plugins={plugins} offers="files" />
      {links ? (
        <>
          <LinkRow {...words.link} link={links.edit} isPrimary={!prefersFile} />
          <LinkNotes link={links.edit} needs={needs} onlyHere={onlyHere && words.onlyHere} />
        </>
      ) : (
        <Note tone="info">{holdsImage([recipe, ...needs]) ? words.imageTooBig : words.tooBig}</Note>
      )}
      <FilesRow document={recipe} needs={needs} plugins={plugins} isPrimary={prefersFile} />
      {links && field}
    </>
  );
  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      <ShareTabs ways={{ link, export: <ExportRow /> }} />
    </>
  );
}
