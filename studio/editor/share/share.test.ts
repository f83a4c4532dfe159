import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLoopback, siteRoot } from './address';
import { fillPlayablePage } from './playable-file';

test.each([
  ['https://ada.example/levels', 'https://ada.example/levels/'],
  [' ada.example/levels/index.html?x=1#old ', 'https://ada.example/levels/'],
  ['http://name:secret@ada.example:8080', 'http://ada.example:8080/'],
  ['ada.example:8080', 'https://ada.example:8080/'],
  ['javascript:alert(1)', undefined],
  ['file:///site/', undefined],
  ['two words', undefined],
  ['', undefined],
])('the site at %j is %j', (typed, root) => expect(siteRoot(typed)).toBe(root));

test('tells an address that only this machine can open', () => {
  const local = ['localhost:5173', 'app.localhost', '127.0.0.1', '127.8.0.1', '[::1]:80'];
  const hosts = [...local, 'localhost.example', '127.0.0.1.example', 'ada.example'];
  expect(hosts.filter((host) => isLoopback(`http://${host}/`))).toEqual(local);
});

test('any name comes back whole from the playable page, and adds no markup to it', () => {
  const opening = '<script type="application/json" id="playproof-level">';
  const awkward = fc.constantFrom('</script>', '<!--', '$&', "$'", '"', '\\', '水', '🙂', '\u2028', '\ud800');
  const property = fc.property(fc.string({ unit: fc.oneof(awkward, fc.string()) }), (name) => {
    const data = fillPlayablePage(`${opening}</script>`, { name }, undefined).slice(
      opening.length,
      -'</script>'.length,
    );
    expect(data).not.toContain('<');
    expect(JSON.parse(data)).toEqual({ level: { name } });
  });
  fc.assert(property, { seed: 1 });
});

test("refuses a page that is not the player, such as a host's error page", () => {
  expect(() => fillPlayablePage('<h1>Not found</h1>', {}, undefined)).toThrow('not the standalone player');
});
