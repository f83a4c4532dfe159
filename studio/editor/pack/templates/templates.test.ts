import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderOf, playproof } from '../../../cli/cli.fixtures';
import { packSchema } from '../../../engine/registry/pack-schema';
import { useStudio } from '../../store';
import { draft } from '../../store/store.fixtures';
import { packFiles } from '../../workspace/pack';
import { writeZip } from '../zip/write-zip';
import { textFrom } from './from-template';
import { TEMPLATES } from './templates';

test('a zip of every template is a folder that `check` accepts, with no warning', async () => {
  const texts = Object.entries(TEMPLATES).flatMap(([kind, all]) =>
    all.map((each) => textFrom(kind as never, each)),
  );
  useStudio.setState({ documents: texts.map((text, at) => draft(`${at}`, text)) });
  const held = unzipSync(writeZip('pack', packFiles(), { pack: packSchema }));
  const at = folderOf(
    Object.fromEntries(Object.entries(held).map(([path, bytes]) => [path, Buffer.from(bytes)])),
  );
  const { code, json } = await playproof(
    'check',
    at('pack'),
    '--json',
    '--strict',
    '--no-cache',
    '--jobs',
    '1',
  );
  const documents = json.results.filter(({ kind }) => kind !== 'pack');
  expect(documents.flatMap(({ id, problems }) => problems.map(({ message }) => `${id}: ${message}`))).toEqual(
    [],
  );
  expect(documents.map(({ verdict }) => verdict)).toEqual(texts.map(() => 'accepted'));
  expect(code).toBe(0);
}, 60_000);
