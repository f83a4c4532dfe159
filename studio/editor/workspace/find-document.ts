import { useStudio, type StudioDocument } from '../store';

/** An edit keeps every document in its place, so these seldom need working out again. */
let places = new Map<string, number>();

export function findDocument(key: string): StudioDocument | undefined {
  const { documents } = useStudio.getState();
  if (documents[places.get(key) ?? -1]?.key !== key)
    places = new Map(documents.map((each, at) => [each.key, at]));
  return documents[places.get(key) ?? -1];
}
