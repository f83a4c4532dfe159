import { formatDocument } from '../../../engine/document/format';
import { slugOf } from '../../../engine/document/slug';
import { PLAIN } from '../../kinds/plain';
import { useStudio } from '../../store';
import { unusedIdentity } from '../../workspace/naming';
import { strings } from '../strings';
import type { Template, TemplateKind } from './templates';

/** The text of a new document, with a name and an id that are free. */
export function textFrom(kind: TemplateKind, { key, body }: Template): string {
  const { name } = strings.templates[key];
  const identity = unusedIdentity(useStudio.getState().documents, kind, { id: slugOf(name) || key, name });
  return formatDocument(body ? { kind, version: 1, ...identity, ...body } : PLAIN[kind](identity));
}
