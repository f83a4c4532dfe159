import { formatDocument } from '../../engine/document/format';
import { decodeLink } from '../../engine/document/link';
import type { JsonObject } from '../../engine/document/pointer';
import { messageOf } from '../../engine/wording';
import { startRecipes } from '../kinds/recipe';
import { notify } from '../notices/notices';
import { offerPlugins } from '../share/offer/offers';
import { openDocumentOf, useStudio, type StudioDocument } from '../store';
import { isRecipe, splitLibrary } from '../store/library';
import { strings } from '../strings';
import { adopt } from './adopt';
import { addDraft } from './documents';
import { identify, nameOf } from './naming';

const { notices } = strings;

/** The same link again leads to the draft that it made, for as long as that is untouched. */
function openOnce(value: JsonObject, held?: StudioDocument): void {
  const text = formatDocument(value);
  const { documents, open } = useStudio.getState();
  const found = held ?? documents.find((each) => each.original === undefined && each.text === text);
  if (found) open(found.key);
  else addDraft(text);
}

/** Returns the names of the themes and skins that were added for it. */
async function openWithLibrary(value: JsonObject, library: unknown[]): Promise<string[]> {
  const { read, shelf } = await startRecipes();
  const carried = library.flatMap((each) => {
    const { recipe, problems } = read(JSON.stringify(each));
    if (!recipe) notify({ message: notices.carriedInvalid, detail: problems[0]?.cause, isError: true });
    return recipe ?? [];
  });
  const { documents } = useStudio.getState();
  const { document, held, added } = adopt(value, carried, {
    ...splitLibrary(useStudio.getState()),
    ids: (kind) => documents.filter((each) => each.kind === kind).map((each) => identify(each).id),
  });
  const drafts = added.map((recipe) => addDraft(formatDocument(recipe), { opens: false }));
  openOnce(document, held && documents.find((each) => isRecipe(each) && shelf.recipeOf(each) === held));
  return drafts.map(nameOf);
}

/** Opens an edit link as a new draft, or says why not. Resolves to whether it opened. */
export async function openLink(url: string): Promise<boolean> {
  const refuse = (detail: string): false => {
    notify({ message: notices.linkFailed, detail, isError: true });
    return false;
  };
  const decoded = decodeLink(url);
  if ('finding' in decoded) return refuse(`${decoded.finding.cause} ${decoded.finding.fix}`);
  const value = decoded.value as JsonObject;
  let added: string[] = [];
  try {
    if (decoded.run !== undefined) return await (await import('../review/run/open-run')).openRun(decoded);
    if (isRecipe(value) || value.kind === 'board' || 'theme' in value)
      added = await openWithLibrary(value, decoded.library);
    else openOnce(value);
  } catch (failure) {
    return refuse(messageOf(failure));
  }
  const opened = openDocumentOf(useStudio.getState());
  notify({
    message: (opened.builtIn ? notices.builtInOpened : notices.linkOpened)(nameOf(opened)),
    detail: added.length > 0 ? notices.carried(added) : undefined,
  });
  offerPlugins(decoded.addresses ?? []);
  return true;
}
