import { LIMITS } from '../../engine/document/limits';

/** Undefined past the limit of a document, whatever length the server claims. */
export async function readWithinLimit({ body }: Response): Promise<Uint8Array | undefined> {
  const reader = body?.getReader();
  const pieces: BlobPart[] = [];
  let size = 0;
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    size += read.value.length;
    if (size > LIMITS.documentBytes) return void reader?.cancel();
    pieces.push(read.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
