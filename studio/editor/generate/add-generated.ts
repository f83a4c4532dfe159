import { formatDocument } from '../../engine/document/format';
import type { LevelDocument } from '../../engine/level/document';
import { readCode } from '../../hosts/endless-code';
import { generateLevel } from '../../hosts/generator';
import { notify } from '../notices/notices';
import { useStudio } from '../store';
import { addDraft } from '../workspace/documents';
import { unusedIdentity } from '../workspace/naming';
import { strings } from './strings';

/** The same level again leads to the draft that it made. Once that is edited, the new one is numbered. */
export function addGenerated(level: LevelDocument): void {
  const { documents, open } = useStudio.getState();
  const text = formatDocument(level);
  const untouched = documents.find((each) => each.text === text);
  if (untouched) return open(untouched.key);
  const identity = unusedIdentity(
    documents,
    'level',
    { id: level.id, name: level.name as string },
    { isRare: true },
  );
  addDraft(formatDocument({ ...level, ...identity }));
  notify({ message: strings.opened(identity.name) });
}

/** Opens the level that the value of `?p=` names, or says why not. Gives whether it opened. */
export function openGenerated(text: string): boolean {
  const code = readCode(text);
  if ('cause' in code)
    notify({ message: strings.noSuchLevel, detail: `${code.cause} ${code.fix}`, isError: true });
  else addGenerated(generateLevel(code.seed, code.tier));
  return 'seed' in code;
}
