import { createCanvas, loadImage } from '@napi-rs/canvas';
import jsQR from 'jsqr';
import { parseFragment } from 'parse5';
import { expect, test } from 'vitest';
import { embedSnippet } from './embed-snippet';
import { QR_CAPACITY, qrCodeOf } from './qr-code';

const linkOf = (length) => 'https://levels.example/play/#pp1'.padEnd(length, 'aZ09bY18cX27d');

test.each([40, 700, QR_CAPACITY])(
  'the QR code of a link of %i characters reads back as it',
  async (length) => {
    const { svg, modules } = qrCodeOf(linkOf(length));
    const side = 3 * modules.length;
    const pen = createCanvas(side, side).getContext('2d');
    pen.drawImage(
      await loadImage(Buffer.from(svg.replace('<svg', `<svg width="${side}" height="${side}"`))),
      0,
      0,
    );
    const read = jsQR(pen.getImageData(0, 0, side, side).data, side, side, {
      inversionAttempts: 'dontInvert',
    });
    expect(read.data).toBe(linkOf(length));
  },
);

test('a link that no QR code holds has none', () =>
  expect(qrCodeOf(linkOf(QR_CAPACITY + 1))).toBeUndefined());

test('an address stays one attribute of the snippet, whatever is in it', () => {
  const root = `https://levels.example/"></script><img src=x onerror=alert(1)>'$&amp;水🙂/`;
  const elements = parseFragment(embedSnippet(root, `${root}play/#pp1`)).childNodes.filter(
    (each) => each.tagName,
  );
  expect(elements.map(({ tagName, attrs }) => [tagName, ...attrs.map(({ value }) => value)])).toEqual([
    ['script', 'module', `${root}play/element.js`],
    ['playproof-player', `${root}play/#pp1`],
  ]);
});
