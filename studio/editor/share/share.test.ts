import { expect, test } from 'vitest';
import { isLoopback, siteRoot } from './address';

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
