import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { withLanguagesInline } from '../../scripts/vite/languages.ts';

it('gives a playable file the language asked for, and only that', async () => {
  const page = await withLanguagesInline(readFileSync('play/index.html', 'utf8'));
  const script = /<script>([^]*?)<\/script>/.exec(page)![1];
  function languageOf(search: string): string {
    const document = { currentScript: { dataset: {} }, documentElement: { lang: 'en' } };
    const window = { URLSearchParams, document, location: { search }, navigator: { languages: ['en'] } };
    runInNewContext(script, Object.assign(window, { self: window }));
    return document.documentElement.lang;
  }
  expect(['', '?lang=fr', '?lang=es', '?lang=de'].map(languageOf)).toEqual(['en', 'fr', 'es', 'de']);
});
