// Gives the documents of a browser's pack what those of a folder have: a path, a pack and a place in its order.
import { newPathFor, pathByIdOf } from '../folder/file-names';
import { useStudio, type StudioDocument } from '../store';
import { isInPack, PACK_FILE, usePack } from '../workspace/pack';
import { inOrder, listedPaths } from './order';

/** `isRenamed` says which of them are to be named after their ids again. */
export function fileDocuments(isRenamed: (document: StudioDocument) => boolean = () => false): void {
  const { documents } = useStudio.getState();
  const { document: pack } = usePack.getState();
  // Many disks do not tell capitals apart, and the pack may be unzipped on one.
  const holders = new Map([[PACK_FILE, '']]);
  for (const { key, file } of documents)
    if (file !== undefined && !holders.has(file.toLowerCase())) holders.set(file.toLowerCase(), key);

  function pathOf(document: StudioDocument): string {
    const isTaken = (path: string): boolean =>
      (holders.get(path.toLowerCase()) ?? document.key) !== document.key;
    const wanted = document.file && isRenamed(document) ? pathByIdOf(document, document.file) : undefined;
    const path = wanted && !isTaken(wanted) ? wanted : newPathFor(document, documents, isTaken);
    holders.set(path.toLowerCase(), document.key);
    return path;
  }

  const filed = documents.map((document) => {
    if (!isInPack(document)) return document;
    const file = pathOf(document);
    return file === document.file && pack === document.pack ? document : { ...document, file, pack };
  });
  if (filed.some((each, at) => each !== documents[at])) useStudio.setState({ documents: filed });
}

/** Those that the pack lists take its order. */
export function orderDocuments(): void {
  const { documents } = useStudio.getState();
  const byPath = new Map(documents.map((document) => [document.file, document]));
  const listed = new Set(listedPaths(usePack.getState()).flatMap((path) => byPath.get(path) ?? []));
  const ordered = inOrder(documents, [...listed]);
  if (ordered !== documents) useStudio.setState({ documents: ordered });
}
