// Fetched only for a `src` that is a file's address.
import { decodeText } from '../../engine/document/decode';
import { tooLarge } from '../../engine/document/limits';
import type { LinkContents } from '../../engine/document/link';
import { openSource } from '../../engine/document/source';
import { readWithinLimit } from '../../hosts/browser/read-within-limit';
import { said } from '../../views/language';
import { strings } from './strings';

export type Contents = LinkContents | { finding: { cause: string; fix: string } };

const refuse = (cause: string, fix = strings.checkAddress): Contents => ({ finding: { cause, fix } });

/** It may have comments, as in the studio. */
export async function fetchDocument(address: URL, signal: AbortSignal): Promise<Contents> {
  const file = (address.host && address.pathname.split('/').pop()) || address.host || address.protocol;
  let bytes: Uint8Array | undefined;
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) return refuse(strings.refused(file, response.status));
    bytes = await readWithinLimit(response);
  } catch {
    return refuse(strings.unreachable(file));
  }
  if (!bytes) return { finding: tooLarge() };
  const { text } = decodeText(bytes);
  // Many servers answer a wrong address with their home page.
  if (/^\s*<(!doctype|html)/i.test(text)) return refuse(strings.notJson(file));
  const { value, problems } = openSource(text);
  const fault = problems.find(({ severity }) => severity === 'error');
  return fault ? refuse(strings.at(file, fault.line, said(fault.cause)), fault.fix) : { value, library: [] };
}
