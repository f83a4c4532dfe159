import { DOCUMENT_VERSION } from '../../../engine/document/document-header';
import { formatDocument } from '../../../engine/document/format';
import { copyParts, isCopyable, PARTS_KIND } from '../gestures/copy';
import { deleteTargets, selectedNow } from '../overlay/commands';
import { notify } from '../stage-store';
import { strings } from './strings';

/** The selection as plain JSON, if any of it can be copied. A cut takes out only what was copied. */
export function copyOut(how: 'copy' | 'cut'): string | undefined {
  const now = selectedNow();
  if (!now) return undefined;
  const copied = now.selected.filter(isCopyable);
  if (copied.length === 0) return void notify(strings.nothingToCopy);
  const text = formatDocument({
    kind: PARTS_KIND,
    version: DOCUMENT_VERSION,
    ...copyParts(now.level, copied),
  });
  if (how === 'cut') deleteTargets(now.level, copied);
  else notify(strings.copied(copied.length));
  return text;
}
