// Adding and removing quarter turns in the open level.
import type { LevelDocument } from '../../../engine/level/document';
import { startRuntime } from '../../../hosts/browser/worker-runtime';
import { useStudio } from '../../store';
import { editableLevel } from '../overlay/commands';
import { notify, useStage } from '../stage-store';
import { focusLevel } from './actions';
import { applyKeepingComments } from './edits/keep-comments';
import { proposeTurns, removeSegments, type Turn, type Wall } from './edits/segments';
import { strings } from './strings';

const MOST_PROOFS = 4;
const PATIENCE_MS = 2500;

/** The first that the solver accepts, if it says so soon enough. Otherwise the first, for the verdict to judge. */
async function provedAmong(turns: readonly Turn[], physics: LevelDocument['physics']): Promise<Turn> {
  const runtime = startRuntime();
  async function search(): Promise<Turn | undefined> {
    for (const turn of turns.slice(0, MOST_PROOFS))
      if ((await runtime.prove({ ...turn.level, physics }))?.verdict === 'accepted') return turn;
    return undefined;
  }
  const impatience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const proved = await Promise.race([search().catch(() => undefined), impatience]);
  runtime.dispose();
  return proved ?? turns[0];
}

export async function addTurn(wall: Wall): Promise<void> {
  const level = editableLevel();
  const { outline, proof, text, openKey } = useStudio.getState();
  if (!level || !outline) return;
  const turns = proposeTurns(level, outline.physics, wall);
  if (turns.length === 0) return notify(strings.turns.noRoom);
  const isWorthProving = turns.length > 1 && proof?.verdict === 'accepted';
  const turn = isWorthProving ? await provedAmong(turns, outline.physics) : turns[0];
  const now = useStudio.getState();
  if (now.openKey !== openKey) return;
  if (now.text !== text) return addTurn(wall);
  now.setText(applyKeepingComments(text, turn.edits), { select: turn.pointer });
  focusLevel();
}

/** By default, the last. */
export function removeTurn(index?: number): void {
  const level = editableLevel();
  if (!level?.segments) return;
  const { text, setText } = useStudio.getState();
  const edits = removeSegments(level, index ?? level.segments.length - 1);
  setText(applyKeepingComments(text, edits), { select: null });
  useStage.getState().surface?.holdUpright(undefined);
}
