import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ledges } from '../../../engine/document/documents.fixtures';
import { encodeLink } from '../../../engine/document/link';
import { linksInMarkup } from './find-links';
import { parcelsInFiles, parcelsInText } from './intake';
import { labelOf } from './submission';
import { filesInZip } from './unpack';

const linkTo = (id) => encodeLink({ ...ledges, id }, 'https://hex.example/', 'play');
const [one, two] = [linkTo('one'), linkTo('two')];
const told = (parcels) => parcels.map((each) => labelOf(each).id ?? each.problems[0].code);

test.each([
  ['prose', `Mine (${one}), and Bo's: <${two}>. See https://forum.example/t/12#post-3`],
  ['BBCode', `[url=${one}]mine[/url][url]${two}[/url]`],
  ['Markdown, with shortened labels', `[${one.slice(0, 60)}…](${one})\n[${two.slice(0, 25)}…](${two})`],
  ['a quoted mail', `> ${one.replace(/.{50}/g, '$&\r\n> ')}\r\n> Thanks\r\n${two}`],
  ['a redirect', `https://out.example/?to=${encodeURIComponent(one)}&x=1 ${two.split('#')[1]}`],
  ['a forum that breaks long words', `${one.replace(/.{20}/g, '$&\u200B')} ${two}`],
  ['a thread that quotes itself', `${one}\n> ${one}\n${two}`],
])('finds each link once in %s', (_, text) => expect(told(parcelsInText(text))).toEqual(['one', 'two']));

test('a link that is cut at any length gets a parcel with the cause, and spoils no other', () => {
  for (let length = one.indexOf('#'); length < one.length; length++) {
    const [cut, whole, ...more] = parcelsInText(
      `ada: ${one.slice(0, length)}\nThanks\n${linkTo('b'.repeat(99))}`,
    );
    expect([cut.problems[0]?.code, cut.note, whole?.problems, more]).toEqual([
      'link/incomplete',
      'ada:',
      [],
      [],
    ]);
  }
});

test('takes a link from the markup that is copied with its label', () =>
  expect(linksInMarkup(`<a href="${one}">mine</a> <a href="https://forum.example/">home</a>`)).toEqual([
    one,
  ]));

test('files that come together carry what they name, and one that is no text says so', async () => {
  const moss = { kind: 'theme', version: 1, id: 'moss' };
  const parcels = await parcelsInFiles([
    new File(
      [`\uFEFF${JSON.stringify({ ...ledges, id: 'one', theme: 'moss' }, null, 1).replaceAll('\n', '\r\n')}`],
      'one.json',
    ),
    new File([JSON.stringify(moss)], 'moss.json'),
    new File([`see ${two}`], 'thread.txt'),
    new File([new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1, 2])], 'shot.png'),
  ]);
  expect(parcels.map((each) => labelOf(each).id)).toEqual(['one', 'moss', 'two', undefined]);
  expect(parcels.map(({ library }) => library)).toEqual([[moss], [], [], []]);
  expect(parcels[3].problems[0].severity).toBe('error');
});

test('a zip gives its documents, and neither its pack.json nor its code', async () => {
  const names = ['in/a.json', 'in/pack.json', 'in/plugin.ts', 'in/.hidden/b.json'];
  const zip = zipSync(Object.fromEntries(names.map((name) => [name, strToU8('{}')])));
  expect((await filesInZip(new File([zip], 'in.zip'))).map(({ name }) => name)).toEqual(['a.json']);
});
