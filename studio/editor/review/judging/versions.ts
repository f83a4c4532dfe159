// What a submission is a new version of.
import type { StudioDocument } from '../../store';
import { identify } from '../../workspace/naming';
import { isInPack } from '../../workspace/pack';
import { labelOf, type Parcel, type Submission } from '../queue/submission';

export function packVersionOf(
  parcel: Parcel,
  documents: readonly StudioDocument[],
  id = labelOf(parcel).id,
): StudioDocument | undefined {
  const { kind } = labelOf(parcel);
  if (id === undefined || parcel.run !== undefined) return undefined;
  return documents.find((each) => each.kind === kind && isInPack(each) && identify(each).id === id);
}

export interface Earlier {
  parcel: Parcel;
  where: 'desk' | 'pack';
}

const asEarlier = new WeakMap<StudioDocument, Parcel>();

/** The last one before it on the desk, whose faults its author was told; or else the pack's. */
export function earlierVersionOf(
  submission: Submission,
  queue: readonly Submission[],
  documents: readonly StudioDocument[],
): Earlier | undefined {
  const { kind, id } = labelOf(submission);
  if (!kind || id === undefined || submission.run !== undefined) return undefined;
  const isSameWork = (other: Submission): boolean =>
    other.run === undefined && labelOf(other).kind === kind && labelOf(other).id === id;
  const last = queue.findLast((other) => other.received < submission.received && isSameWork(other));
  // One that was accepted may have been edited in the pack since.
  const held = submission.standing === 'accepted' ? undefined : packVersionOf(submission, documents);
  if (last && !(held && last.standing === 'accepted')) return { parcel: last, where: 'desk' };
  if (!held || held.text === submission.text) return undefined;
  if (!asEarlier.has(held)) asEarlier.set(held, { text: held.text, library: [], problems: [] });
  return { parcel: asEarlier.get(held)!, where: 'pack' };
}
