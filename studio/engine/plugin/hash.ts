import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** SHA-256, as `sha256sum` prints it. Browsers offer their own only on secure pages. */
export const hashOf = (contents: string | Uint8Array): string =>
  bytesToHex(sha256(typeof contents === 'string' ? utf8ToBytes(contents) : contents));
