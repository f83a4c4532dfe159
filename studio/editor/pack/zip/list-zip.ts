// Reads a zip's directory. fflate's own reader trusts the sizes that a zip claims, and checks no checksum.
import { Inflate } from 'fflate';
import { strings } from '../strings';
import { refuseCount, type Entry } from './entries';

const SIGNATURES = { end: 0x06054b50, end64: 0x07064b50, listed: 0x02014b50, stored: 0x04034b50 };
const METHODS = { none: 0, deflate: 8 };
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
/** A size or an offset whose value is in the entry's Zip64 field. */
const ELSEWHERE = 0xffffffff;
/** Inflates to 16 MB at most, which is as far as a false size is believed. */
const CHUNK_BYTES = 16 * 1024;

const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** macOS writes UTF-8 without saying so, and Windows the code page of DOS. */
function nameIn(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : CP437[byte - 128])).join('');
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
  return remainder;
});

function checksumOf(bytes: Uint8Array): number {
  let remainder = -1;
  for (let at = 0; at < bytes.length; at++)
    remainder = CRC_TABLE[(remainder ^ bytes[at]) & 255] ^ (remainder >>> 8);
  return ~remainder >>> 0;
}

/** Throws as soon as there is more than `size`. */
function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += CHUNK_BYTES)
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  return bytes;
}

function listEntries(zip: Uint8Array): Entry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  function findDirectory(): { count: number; start: number } {
    let end = zip.length - END_BYTES;
    while (u32(end) !== SIGNATURES.end)
      if (zip.length - end-- > END_BYTES + LONGEST_COMMENT) throw new RangeError();
    if (end < 20 || u32(end - 20) !== SIGNATURES.end64) return { count: u16(end + 10), start: u32(end + 16) };
    return { count: u64(u64(end - 12) + 32), start: u64(u64(end - 12) + 48) };
  }

  function measure(at: number): number[] {
    let field = at + 46 + u16(at + 28);
    const end = field + u16(at + 30);
    while (field < end && u16(field) !== 1) field += 4 + u16(field + 2);
    let taken = 0;
    return [u32(at + 24), u32(at + 20), u32(at + 42)].map((value) =>
      value === ELSEWHERE && field < end ? u64(field + 4 + 8 * taken++) : value,
    );
  }

  function unpack(at: number): Uint8Array | undefined {
    const [size, packedSize, header] = measure(at);
    try {
      if (u32(header) !== SIGNATURES.stored) return undefined;
      const start = header + 30 + u16(header + 26) + u16(header + 28);
      const packed = zip.subarray(start, start + packedSize);
      const bytes = u16(at + 10) === METHODS.none ? packed : inflate(packed, size);
      return bytes.length === size && checksumOf(bytes) === u32(at + 16) ? bytes : undefined;
    } catch {
      return undefined;
    }
  }

  function read(at: number, path: string): Uint8Array {
    if (u16(at + 8) & 1) throw new Error(strings.zip.locked(path));
    if (!Object.values(METHODS).includes(u16(at + 10))) throw new Error(strings.zip.unknownMethod(path));
    const bytes = unpack(at);
    if (!bytes) throw new Error(strings.zip.damaged(path));
    return bytes;
  }

  const { count, start } = findDirectory();
  refuseCount(count);
  const entries: Entry[] = [];
  let [next, packedBytes] = [start, 0];
  for (let index = 0; index < count; index++) {
    const at = next;
    if (u32(at) !== SIGNATURES.listed) throw new RangeError();
    const path = nameIn(zip.subarray(at + 46, at + 46 + u16(at + 28)));
    const [size, packedSize] = measure(at);
    // Entries that share their bytes would have them inflated again and again.
    if ((packedBytes += packedSize) > zip.length) throw new Error(strings.zip.damaged(path));
    entries.push({ path, size, read: () => read(at, path) });
    next += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32);
  }
  return entries;
}

/** Inflates nothing until an entry is read. Throws an error that says what is wrong. */
export function listZip(zip: Uint8Array, notAZip = strings.zip.notAZip): Entry[] {
  try {
    return listEntries(zip);
  } catch (failure) {
    throw failure instanceof RangeError ? new Error(notAZip) : failure;
  }
}
