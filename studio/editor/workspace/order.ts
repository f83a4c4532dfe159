import { useStudio, type StudioDocument } from '../store';
import { isInPack, moveDocument } from './pack';

/** The pack's documents of the same kind, itself among them. */
const peersOf = ({ kind }: StudioDocument): StudioDocument[] =>
  useStudio.getState().documents.filter((each) => each.kind === kind && isInPack(each));

/** The one of its kind that comes next (1) or before (-1) in the pack. */
export function neighbourOf(document: StudioDocument, direction: 1 | -1): StudioDocument | undefined {
  const peers = isInPack(document) ? peersOf(document) : [];
  return peers[peers.findIndex(({ key }) => key === document.key) + direction];
}

export function moveBeside(key: string, targetKey: string, side: 'before' | 'after'): void {
  const others = useStudio.getState().documents.filter((each) => each.key !== key && isInPack(each));
  const place = others.findIndex((each) => each.key === targetKey);
  if (place >= 0) moveDocument(key, others.at(side === 'before' ? place : place + 1)?.key);
}
