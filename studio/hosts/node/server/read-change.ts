import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { LIMITS } from '../../../engine/document/limits';
import type { FolderChange } from '../../folder-protocol';

/** A document at its limit, with every character escaped. */
const LARGEST_BODY = 6 * LIMITS.documentBytes;

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(2000));
const text = v.string();

const changeSchema = v.variant('op', [
  v.object({ op: v.picklist(['write', 'write-pack']), path: name, base: v.nullable(name), text }),
  v.object({ op: v.literal('move'), path: name, base: name, to: name }),
  v.object({ op: v.literal('delete'), path: name, base: name }),
  v.object({ op: v.literal('add-plugin'), file: name, text }),
  v.object({ op: v.literal('write-plugin'), id: name, base: name, text }),
  v.object({
    op: v.literal('publish-plugin'),
    id: name,
    name: v.optional(name),
    published: v.optional(v.object({ url: name, hash: name })),
  }),
  v.object({ op: v.picklist(['remove-plugin', 'restore-plugin']), id: name }),
]);

/** Nothing, if the body is too large or is not a change. */
export async function readChange(request: IncomingMessage): Promise<FolderChange | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((size += chunk.length) <= LARGEST_BODY) chunks.push(chunk);
  try {
    return size > LARGEST_BODY
      ? undefined
      : v.parse(changeSchema, JSON.parse(Buffer.concat(chunks).toString()));
  } catch {
    return undefined;
  }
}
