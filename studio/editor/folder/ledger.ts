// Which file each document is, and what it held when the two last agreed: the base of a three-way comparison.
import type { FolderFile } from '../../hosts/folder-protocol';
import { useStudio, type StudioDocument } from '../store';
import { pathByIdOf } from './file-names';

export interface Entry extends Omit<FolderFile, 'text'> {
  /** Unset if an earlier tab knew it. */
  text?: string;
  /** Whether the file is named after the document's id, and so is renamed with it. Asked late, since it parses. */
  followsId(): boolean;
}

export interface Ledger {
  bases: Map<string, Entry>;
  /** What was last sent for a document, which the disk may hold even if no answer came. */
  sent: Map<string, string>;
}

export const ownDocuments = (): StudioDocument[] =>
  useStudio.getState().documents.filter(({ builtIn }) => builtIn === undefined);

export const entryFor = (file: FolderFile, document: Pick<StudioDocument, 'kind' | 'text'>): Entry => ({
  ...file,
  followsId: () => pathByIdOf(document, file.path) === file.path,
});
