import type { LocalisedText } from '../level/document';

export const DOCUMENT_VERSION = 1;

/** The keys that every kind of document has. */
export interface DocumentHeader<Kind> {
  $schema?: string;
  kind: Kind;
  version: 1;
  id: string;
  name?: LocalisedText;
  brief?: LocalisedText;
  author?: string;
  license?: string;
  remixedFrom?: string;
}
