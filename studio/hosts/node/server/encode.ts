import { decodeText, type Encoding } from '../../../engine/document/decode';

const MARKS: Record<Encoding, number[]> = {
  'utf-8': [0xef, 0xbb, 0xbf],
  'utf-16le': [0xff, 0xfe],
  'utf-16be': [0xfe, 0xff],
  'windows-1252': [0xef, 0xbb, 0xbf],
};

function asWindows1252(text: string): Buffer {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder('windows-1252').decode(everyByte, { stream: true });
  return Buffer.from(Array.from(text, (letter) => letters.indexOf(letter)));
}

const ENCODERS: Record<Encoding, (text: string) => Buffer> = {
  'utf-8': (text) => Buffer.from(text),
  'utf-16le': (text) => Buffer.from(text, 'utf16le'),
  'utf-16be': (text) => Buffer.from(text, 'utf16le').swap16(),
  'windows-1252': asWindows1252,
};

/** In the encoding of `old`, with its byte-order mark. Text that Latin-1 cannot hold becomes UTF-8. */
export function encodeLike(old: Uint8Array, text: string): { bytes: Buffer; isConverted: boolean } {
  const { encoding } = decodeText(old);
  const mark = MARKS[encoding].every((byte, at) => old[at] === byte) ? MARKS[encoding] : [];
  const encoded = (as: Encoding): Buffer => Buffer.concat([Buffer.from(mark), ENCODERS[as](text)]);
  const bytes = encoded(encoding);
  const isConverted = encoding === 'windows-1252' && decodeText(bytes).text !== text;
  return { bytes: isConverted ? encoded('utf-8') : bytes, isConverted };
}
