import { relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderOf, ledges, playproof } from '../../cli/cli.fixtures';
import { createBoardRuntime } from '../../engine/board/local-runtime';
import { createLevelReader } from '../../engine/document/read';
import { createBoardReader } from '../../engine/document/read-board';
import { createRecipeReader } from '../../engine/document/read-recipe';
import { describeMechanics } from '../../engine/registry/registry';
import { createRuntime } from '../../engine/runtime/local-runtime';
import { runtime as themes } from '../../engine/theme/themes.fixtures';
import { auditingRegistry } from '../../hosts/built-in-audits';
import { builtInLayerTypes as layerTypes } from '../../hosts/built-in-layers';
import { builtInRulesetInfos, builtInRulesets } from '../../hosts/built-in-rulesets';
import { SLOT } from '../../publish/file-format';
import { guessKind } from '../store/kind';
import { surveyPack } from './survey';

const levels = createRuntime(auditingRegistry, async () => {});
const bench = {
  readLevel: createLevelReader(describeMechanics(auditingRegistry)),
  readBoard: createBoardReader(builtInRulesetInfos),
  readRecipe: createRecipeReader(layerTypes),
  boards: createBoardRuntime(builtInRulesets, async () => {}),
  levels,
  themes,
};
const terms = { own: [], builtIns: [], layerTypes, audits: [...auditingRegistry.audits.keys()] };
const textOf = (value) => (typeof value === 'string' ? value : JSON.stringify(value, null, 2));

function survey(
  files,
  {
    pack = { kind: 'pack', version: 1 },
    audit = levels.audit,
    plugins = [],
    signal = new AbortController().signal,
    onProgress = () => {},
  } = {},
) {
  const documents = Object.entries(files).map(([file, value]) => {
    const text = textOf(value);
    return { key: file, file, text, kind: guessKind(text), pack };
  });
  const contents = { packText: textOf(pack), packPath: 'pack.json', documents, plugins };
  return surveyPack(contents, { ...bench, audit }, terms, { signal, onProgress });
}

const GATED = { ...ledges, id: 'gated', steps: [{ rise: 9, gap: 9, 'portal/gate': true }] };
const FLAWED_THEME = { kind: 'theme', version: 1, id: 'flawed', layers: [{ type: 'dsut' }] };

test.each([
  ['a sound pack', {}, { documents: ['./a.json'] }, {}],
  ['a repeated id', { 'b.json': ledges }, {}, { 'b.json': ['document/repeated-id'] }],
  ['a missing plugin', { 'b.json': GATED }, {}, { 'b.json': ['plugin/missing'] }],
  ['a flawed theme that nothing wears', { 'b.json': FLAWED_THEME }, {}, { 'b.json': [expect.any(String)] }],
  [
    'a file that is listed and gone',
    {},
    { documents: ['gone.json'] },
    { 'pack.json': ['pack/missing-document'] },
  ],
  ['missing credit', {}, { review: { credit: ['author'] } }, { 'a.json': [expect.any(String)] }],
])('the dialog and the command line agree on %s', async (_, more, settings, expected) => {
  const files = { 'a.json': ledges, ...more };
  const pack = { kind: 'pack', version: 1, ...settings };
  const at = folderOf({ 'pack.json': pack, ...files });
  vi.stubEnv('PLAYPROOF_SITE', folderOf({ 'index.html': '', 'play/standalone-pack.html': SLOT })());
  const { code, json } = await playproof('export', at(), '--to', 'html', '-o', folderOf()('out'), '--json');
  vi.unstubAllEnvs();
  const errorsIn = (problems) =>
    problems.filter(({ severity }) => severity === 'error').map((each) => each.code);
  const refused = (json.results ?? [])
    .filter(({ verdict }) => verdict !== 'accepted')
    .map(({ file, problems }) => [relative(at(), file), errorsIn(problems)]);

  const { blockers } = await survey(files, { pack });
  const blocked = blockers
    .filter(({ problems }) => problems)
    .map(({ key = 'pack.json', problems }) => [key, errorsIn(problems)]);
  expect(blocked).toEqual(refused);
  expect(Object.fromEntries(blocked)).toEqual(expected);
  expect(blockers.length > 0).toBe(code !== 0);
});

test('holds a level to the audit that publishing requires, though its pack does not', async () => {
  const finding = { code: 'audit/slow', pointer: '/steps/0', cause: 'Too slow.', fix: 'Hurry.' };
  const audit = async (_level, _witness, key) => ({ findings: key === 'slow' ? [finding] : [] });
  const { blockers, playables } = await survey({ 'a.json': ledges }, { audit });
  const problems = [{ code: 'audit/slow', fix: 'Hurry. Publishing requires the audit "slow".' }];
  expect(blockers).toMatchObject([{ key: 'a.json', verdict: 'rejected', problems }]);
  expect(playables).toEqual([]);
});

test('says how each plugin stands in the way, and passes over one that is off and unused', async () => {
  const plugins = [
    { name: 'portal', file: 'portal.ts', isOn: false },
    { name: 'spare', file: 'spare.ts', isOn: false },
    { file: 'draft.ts', isOn: true, fault: {} },
  ];
  const { blockers } = await survey({ 'a.json': GATED }, { plugins, pack: { require: ['fair/play'] } });
  expect(blockers.filter(({ type }) => type === 'plugin').map(({ name, state }) => [name, state])).toEqual([
    ['draft.ts', 'broken'],
    ['portal', 'off'],
    ['fair', 'missing'],
  ]);
});

test('a pack with nothing to play is empty', async () =>
  expect((await survey({})).blockers).toEqual([{ type: 'empty' }]));

test('stops at the next document once it is cancelled', async () => {
  const stop = new AbortController();
  const onProgress = vi.fn(() => stop.abort());
  const files = { 'a.json': '{', 'b.json': '{', 'c.json': '{' };
  await expect(survey(files, { signal: stop.signal, onProgress })).rejects.toThrow('aborted');
  expect(onProgress.mock.calls).toEqual([[1, 3]]);
});
