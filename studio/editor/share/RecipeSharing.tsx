import type { ReactNode } from 'react';
import { formatDocument } from '../../engine/document/format';
import { downloadText, safeFileName } from '../../hosts/browser/files';
import { useStudio, type StudioState } from '../store';
import { isLoopback } from './address';
import { FileRow } from './FileRow';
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
  const text = useStudio((state) => state.text);
  const warning = useStudio(verdictWarning);
  const { root, field } = useSite();
  const { links, needs } = useLinks(recipe, root);
  const onlyHere = isLoopback(root);
  const words = strings.recipe;
  const files = [recipe, ...needs].map((each) => ({
    // A theme and its skin may share an id.
    name: safeFileName(each.kind === recipe.kind ? each.id : `${each.id} ${each.kind}`, 'json'),
    text: () => (each === recipe ? text : formatDocument(each)),
  }));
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
      <FileRow
        {...(needs.length > 0 ? words.files : words.file)}
        name={files.map(({ name }) => name).join(', ')}
        isPrimary={onlyHere || !links}
        download={async () => files.forEach(({ name, text }) => downloadText(name, text()))}
      />
      {links && field}
    </>
  );
}
