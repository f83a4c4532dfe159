import type { ReactNode } from 'react';
import { useStudio, type StudioState } from '../store';
import { isLoopback } from './address';
import { FilesRow } from './FilesRow';
import { LinkRow } from './LinkRow';
import { holdsImage, useLinks } from './links';
import { LinkNotes, Note } from './notes';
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
  const { links, needs } = useLinks(recipe, root);
  const onlyHere = isLoopback(root);
  const words = strings.recipe;
  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      {links ? (
        <>
          <LinkRow {...words.link} link={links.edit} isPrimary={!onlyHere} />
          <LinkNotes link={links.edit} needs={needs} onlyHere={onlyHere && words.onlyHere} />
        </>
      ) : (
        <Note tone="info">{holdsImage([recipe, ...needs]) ? words.imageTooBig : words.tooBig}</Note>
      )}
      <FilesRow document={recipe} needs={needs} isPrimary={onlyHere || !links} />
      {links && field}
    </>
  );
}
