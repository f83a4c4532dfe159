import type { StudioDocument } from '../store';
import { EMPTY_HISTORY } from '../store/history';
import { newDraftKey } from './draft-key';

const files = import.meta.glob<string>('../../../recipes/{themes,skins}/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const builtIns: StudioDocument[] = Object.entries(files).map(([path, text], index) => {
  const builtIn = path.replace(/^.*\/recipes\/|\.json$/g, '');
  const kind = builtIn.startsWith('themes/') ? 'theme' : 'skin';
  return { key: newDraftKey(), kind, builtIn, text, original: text, history: EMPTY_HISTORY, created: index };
});
