import type { ReactNode } from 'react';
import { formatDocument } from '../../engine/document/format';
import type { LinkedDocument } from '../../engine/document/link';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { downloadText, safeFileName } from '../../hosts/browser/files';
import { useStudio } from '../store';
import { FileRow } from './FileRow';
import { strings } from './strings';

interface FilesRowProps {
  /** The open one. */
  document: LinkedDocument;
  needs: readonly RecipeDocument[];
  isPrimary: boolean;
}

/** Downloads a document's own text, and the themes and skins that it needs. */
export function FilesRow({ document, needs, isPrimary }: FilesRowProps): ReactNode {
  const files = [document, ...needs].map((each) => ({
    // Two of different kinds may share an id.
    name: safeFileName(each.kind === document.kind ? each.id : `${each.id} ${each.kind}`, 'json'),
    text: () => (each === document ? useStudio.getState().text : formatDocument(each)),
  }));
  return (
    <FileRow
      {...(needs.length > 0 ? strings.recipe.files : strings.recipe.file)}
      name={files.map(({ name }) => name).join(', ')}
      isPrimary={isPrimary}
      download={async () => files.forEach(({ name, text }) => downloadText(name, text()))}
    />
  );
}
