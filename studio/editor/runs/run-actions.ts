// The edits behind the offers and the commands of this folder.
import { hasError } from '../../engine/finding';
import type { Witness } from '../../engine/level/document';
import { sizeLabel } from '../../engine/maths/geometry';
import type { Recording } from '../../engine/runtime/protocol';
import { notify, useStage } from '../stage/stage-store';
import { useStudio, type StudioState } from '../store';
import { growthOf, type Growth } from './grow';
import { strings } from './strings';

/** Why a run that has won cannot be the level's proof, if it cannot. */
export function whyNotKept(
  { flaw }: Recording,
  { stale, outline }: Pick<StudioState, 'stale' | 'outline'>,
): string | undefined {
  if (flaw) return strings.keep.flaws[flaw];
  if (stale) return strings.keep.broken;
  return outline && hasError(outline.findings) ? strings.keep.refused : undefined;
}

export const signed = ({ window, scheme, inputs }: Witness): Witness => ({
  window: { w: window.w, h: window.h },
  scheme,
  by: 'author',
  inputs,
});

export async function keepRun(): Promise<void> {
  const { openKey } = useStudio.getState();
  const { surface } = useStage.getState();
  const recording = await surface?.recording();
  const studio = useStudio.getState();
  if (!recording || surface?.status.outcome !== 'won' || studio.openKey !== openKey) return;
  const refusal = whyNotKept(recording, studio);
  if (refusal) notify(refusal);
  else studio.edit([{ op: 'set', pointer: '/witness', value: signed(recording.witness) }]);
}

export const whyNotGrown = ({ obstacle, largest }: Extract<Growth, { obstacle: string }>): string =>
  strings.grow.cannot[obstacle](sizeLabel(largest));

export function growLevel(): void {
  const { level, stale, edit } = useStudio.getState();
  const growth = level && !stale ? growthOf(level) : undefined;
  if (growth && 'edits' in growth) edit(growth.edits);
  else if (growth) notify(whyNotGrown(growth));
}
