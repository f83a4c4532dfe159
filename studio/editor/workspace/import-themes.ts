import { formatDocument } from '../../engine/document/format';
import { holdsCreatorThemes, importCreatorThemes } from '../../engine/document/import-creator';
import type { Problem } from '../../engine/document/problem';
import { openSource } from '../../engine/document/source';
import { notify } from '../notices/notices';
import { useStudio } from '../store';
import { builtInsOf } from '../store/library';
import { strings } from '../strings';
import { addDraft } from './documents';
import { identify, nameOf } from './naming';

const { notices } = strings;

/** Converts a file of saved creator themes into drafts. Returns false for any other file. */
export function importThemes(fileName: string, text: string): boolean {
  const source = openSource(text);
  if (!holdsCreatorThemes(source)) return false;
  const { documents } = useStudio.getState();
  const taken = documents.filter(({ kind }) => kind === 'theme').map((each) => identify(each).id);
  const imported = importCreatorThemes(source, builtInsOf(documents), ({ id }) => !taken.includes(id));
  const drafts = (imported ?? []).flatMap(({ converted }) =>
    converted ? addDraft(formatDocument(converted)) : [],
  );
  if (drafts.length > 0) notify({ message: notices.imported(drafts.map(nameOf)) });

  const problems: Problem[] = imported?.flatMap((each) => each.problems) ?? source.problems;
  if (problems.length > 0)
    notify({
      message: (drafts.length > 0 ? notices.fileGuessed : notices.fileFailed)(fileName),
      detail: notices.problems(problems),
      isError: true,
    });
  return true;
}
