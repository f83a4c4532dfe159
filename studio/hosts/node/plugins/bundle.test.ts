import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { bundlePlugin } from './bundle';

const SOURCE = "const title: string = 'Café';\nexport default { title };\n";

it('makes the same bundle however the file was saved', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'playproof-bundle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  async function codeOf(bytes) {
    writeFileSync(join(folder, 'it.ts'), bytes);
    return (await bundlePlugin('./it.ts', folder)).module.code;
  }
  const plain = await codeOf(SOURCE);
  const utf16 = () => Buffer.from(`\uFEFF${SOURCE}`, 'utf16le');
  const windows = `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`;
  for (const bytes of [windows, utf16(), utf16().swap16(), Buffer.from(SOURCE, 'latin1')])
    expect(await codeOf(bytes)).toBe(plain);
});
