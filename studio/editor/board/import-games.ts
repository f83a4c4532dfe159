import { formatDocument } from '../../engine/document/format';
import { holdsApgn, importApgn } from '../../engine/document/import-apgn';
import { openSource } from '../../engine/document/source';
import { builtInRulesets } from '../../hosts/built-in-rulesets';
import { notify } from '../notices/notices';
import { useStudio } from '../store';
import { strings as shell } from '../strings';
import { addDraft } from '../workspace/documents';
import { identify } from '../workspace/naming';
import { strings } from './strings';

/** An archive of thousands would fill the browser's storage, and bury the author's own drafts. */
const MOST_GAMES = 50;

/** Converts an APGN file into drafts, and opens the first. Returns false for any other file. */
export function importGames(fileName: string, text: string): boolean {
  if (!holdsApgn(openSource(text))) return false;
  const { documents, open } = useStudio.getState();
  const taken = documents.filter(({ kind }) => kind === 'board').map((each) => identify(each).id);
  const games = importApgn(text, builtInRulesets, ({ id }) => !taken.includes(id));
  const drafts = games
    .slice(0, MOST_GAMES)
    .flatMap(({ converted }) => (converted ? addDraft(formatDocument(converted), { opens: false }) : []));
  if (drafts.length > 0) {
    open(drafts[0].key);
    const detail = games.length > MOST_GAMES ? strings.tooManyGames(MOST_GAMES, games.length) : undefined;
    notify({ message: strings.imported(drafts.length, fileName), detail });
  }
  const problems = games.slice(0, MOST_GAMES).flatMap(({ label, converted, problems }) =>
    problems.map(({ line, message }) => ({
      line,
      message: converted ? message : `${strings.leftOut(label)} ${message}`,
    })),
  );
  const { fileGuessed, fileFailed, problems: listed } = shell.notices;
  if (problems.length > 0 || drafts.length === 0)
    notify({
      message: (drafts.length > 0 ? fileGuessed : fileFailed)(fileName),
      detail: listed(problems),
      isError: true,
    });
  return true;
}
