import { formatDocument } from '../../engine/document/format';
import { decodeLink } from '../../engine/document/link';
import { notify } from '../notices/notices';
import { useStudio } from '../store';
import { strings } from '../strings';
import { addDraft } from './documents';
import { identify } from './naming';

/** Opens an edit link as a new draft, or says why not. Returns whether it opened. */
export function openLink(url: string): boolean {
  const decoded = decodeLink(url);
  if ('finding' in decoded) {
    const { cause, fix } = decoded.finding;
    notify({ message: strings.notices.linkFailed, detail: `${cause} ${fix}`, isError: true });
    return false;
  }
  const text = formatDocument(decoded.value);
  const { documents, open } = useStudio.getState();
  // The same link again leads to the draft that it made, for as long as that is untouched.
  const untouched = documents.find((each) => each.original === undefined && each.text === text);
  if (untouched) open(untouched.key);
  else addDraft(text);
  notify({ message: strings.notices.linkOpened(identify(text).name) });
  return true;
}
