import type { ReactNode } from 'react';
import { formatDocument } from '../../engine/document/format';
import type { LinkedDocument } from '../../engine/document/link';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { downloadText, safeFileName } from '../../hosts/browser/files';
import { useStudio } from '../store';
import { FileRow } from './FileRow';
import type { NeededPlugin } from './needed-plugins';
import { strings } from './strings';

interface FilesRowProps {
  /** The open one. */
  document: LinkedDocument;
  needs: readonly RecipeDocument[];
  plugins: readonly NeededPlugin[];
  isPrimary: boolean;
}

/** Downloads a document's own text, and the themes, skins and plugins that it needs. */
export function FilesRow({ document, needs, plugins, isPrimary }: FilesRowProps): ReactNode {
  const documents = [document, ...needs].map((each) => ({
    // Two of different kinds may share an id.
    name: safeFileName(each.kind === document.kind ? each.id : `${each.id} ${each.kind}`, 'json'),
    text: () => (each === document ? useStudio.getState().text : formatDocument(each)),
  }));
  const sources = plugins.flatMap(({ name, source }) =>
    source
      ? { name: safeFileName(name, /\.[cm]?js$/.test(source.file) ? 'js' : 'ts'), text: () => source.text }
      : [],
  );
  const files = [...documents, ...sources];
  return (
    <FileRow
      {...(files.length > 1 ? strings.recipe.files : strings.recipe.file)}
      name={files.map(({ name }) => name).join(', ')}
      isPrimary={isPrimary}
      download={async () => files.forEach(({ name, text }) => downloadText(name, text()))}
    />
  );
}
