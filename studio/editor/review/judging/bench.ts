// The desk's workers, which are its own so that it never cancels the studio's searches.
import type { BoardDocument } from '../../../engine/board/document';
import { createLevelReader } from '../../../engine/document/read';
import { createBoardReader } from '../../../engine/document/read-board';
import { createRecipeReader } from '../../../engine/document/read-recipe';
import { startBoardRuntime } from '../../../hosts/browser/board-runtime';
import { startThemeRuntime } from '../../../hosts/browser/theme-runtime';
import { startRuntime } from '../../../hosts/browser/worker-runtime';
import { runAudit } from '../../audits/auditor';
import { isBuiltIn } from '../../audits/catalogue';
import { startRecipes } from '../../kinds/recipe';
import { useStudio } from '../../store';
import { fingerprint, printer, ProofCache } from '../../store/proof-cache';
import { following, setTypes } from '../../store/types';
import type { Bench } from './judge';

/** Unlike the studio's own, it does not pass over a missing plugin. */
export const readRecipe = following('layerTypes', createRecipeReader);

/** So that a change of threshold, or a theme added to the pack, repeats no search. */
const answers = new ProofCache<unknown>();

const boardPrint = printer((board: BoardDocument) => board);

async function remembered<Answer>(print: string, work: () => Promise<Answer>): Promise<Answer> {
  const answer = (answers.get(print) as Answer | undefined) ?? (await work());
  if (answer) answers.set(print, answer);
  return answer;
}

/** Its workers end with `signal`. */
export async function startBench(signal: AbortSignal): Promise<Bench> {
  const [levels, boards, themes] = [startRuntime(), startBoardRuntime(), startThemeRuntime()];
  signal.addEventListener('abort', () => [levels, boards, themes].forEach((each) => each.dispose()));
  const [mechanics, rulesets] = await Promise.all([levels.mechanics(), boards.rulesets(), startRecipes()]);
  const known = useStudio.getState();
  if (known.mechanics.length === 0) setTypes({ mechanics });
  if (known.rulesets.length === 0) setTypes({ rulesets });
  return {
    readLevel: following('mechanics', createLevelReader),
    readBoard: following('rulesets', createBoardReader),
    readRecipe,
    levels: { ...levels, prove: (level) => remembered(fingerprint(level), () => levels.prove(level)) },
    boards: { ...boards, prove: (board) => remembered(boardPrint(board), () => boards.prove(board)) },
    themes,
    audit: (level, witness, key) =>
      isBuiltIn(key)
        ? remembered(key + fingerprint(level), () => levels.audit(level, witness, key))
        : runAudit({ key, level, witness, plugins: useStudio.getState().plugins, signal }),
  };
}
