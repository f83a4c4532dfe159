// What keeps a pack from being published. Its rules are those of `export --to html` and `--to site`.
import type { BoardDocument } from '../../engine/board/document';
import { quote, type Problem } from '../../engine/document/problem';
import { readPack } from '../../engine/document/read-pack';
import { openSource } from '../../engine/document/source';
import { error } from '../../engine/finding';
import type { LevelDocument, Witness } from '../../engine/level/document';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { Verdict } from '../../engine/solver/proof';
import type { StudioPlugin } from '../plugins/plugin-store';
import { judgeParcel, type Bench, type Terms } from '../review/judging/judge';
import { labelOf } from '../review/queue/submission';
import type { TaskContext } from '../share/use-task';
import type { StudioDocument } from '../store';
import { jsonIn } from '../store/syntax';
import { strings } from './strings';

type Member = Pick<StudioDocument, 'key' | 'kind' | 'text' | 'file' | 'pack'>;

export interface Contents {
  /** Of the pack.json. */
  packText: string;
  /** Set in a folder, where what the pack.json lists must be there. */
  packPath?: string;
  documents: readonly Member[];
  plugins: readonly Pick<StudioPlugin, 'name' | 'file' | 'isOn' | 'fault'>[];
}

export type Blocker =
  | { type: 'empty' }
  | { type: 'pack'; problems: Problem[] }
  | { type: 'plugin'; name: string; state: 'missing' | 'off' | 'broken' }
  | { type: 'document'; key: string; name: string; verdict: Verdict; problems: Problem[] };

export interface Playable {
  document: LevelDocument | BoardDocument;
  witness?: Witness;
}

export interface Survey {
  blockers: Blocker[];
  /** The accepted levels and boards, in order. */
  playables: Playable[];
}

const isError = ({ severity }: Problem): boolean => severity === 'error';

function packProblems({ packText, packPath, documents }: Contents): Problem[] {
  const source = openSource(packText);
  const { pack, problems } = readPack(source);
  if (!pack || packPath === undefined) return problems.filter(isError);
  const pathOf = (entry: string): string =>
    new URL(entry.split(/[/\\]/).map(encodeURIComponent).join('/'), 'file:///top/').pathname;
  const folder = packPath.replace(/[^/]*$/, '');
  const present = new Set(documents.flatMap(({ file }) => (file === undefined ? [] : pathOf(file))));
  const { cause, fix } = strings.notThere;
  return source.place(
    (pack.documents ?? []).flatMap((entry, at) =>
      present.has(pathOf(folder + entry))
        ? []
        : error('pack/missing-document', `/documents/${at}`, cause(quote(entry)), fix),
    ),
  );
}

function pluginBlockers({ documents, plugins }: Contents): Blocker[] {
  const auditors = documents
    .flatMap(({ pack }) => pack?.require ?? [])
    .flatMap((key) => (key.includes('/') ? key.split('/')[0] : []));
  const needed = new Set([...pluginsUsedBy(documents.map(({ text }) => jsonIn(text))), ...auditors]);
  const lacking = [...needed].filter((name) => !plugins.some((each) => each.isOn && each.name === name));
  return [
    ...plugins
      .filter(({ isOn, fault }) => isOn && fault)
      .map(({ name, file }): Blocker => ({ type: 'plugin', name: name ?? file, state: 'broken' })),
    ...lacking.map((name): Blocker => {
      return { type: 'plugin', name, state: plugins.some((each) => each.name === name) ? 'off' : 'missing' };
    }),
  ];
}

/** `terms` is without a pack, since each document is held to the one that it lies in. */
export async function surveyPack(
  contents: Contents,
  bench: Bench,
  terms: Omit<Terms, 'pack'>,
  { signal, onProgress }: TaskContext,
): Promise<Survey> {
  const { documents } = contents;
  const faults = packProblems(contents);
  const blockers = pluginBlockers(contents);
  if (faults.length > 0) blockers.unshift({ type: 'pack', problems: faults });
  if (!documents.some(({ kind }) => kind === 'level' || kind === 'board'))
    blockers.unshift({ type: 'empty' });
  const playables: Playable[] = [];
  const owners: { member: Member; id: string; name: string }[] = [];

  for (const [at, member] of documents.entries()) {
    const { key, kind, text, file, pack } = member;
    const parcel = { text, library: [], problems: [] };
    const report = await judgeParcel(parcel, bench, { ...terms, pack: pack ?? {}, isPublishing: true });
    // A run of quick refusals must not hold the page.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    onProgress(at + 1, documents.length);

    const { id, name = file ?? strings.unnamed } = labelOf(parcel);
    const owner = owners.find(
      (each) => each.id === id && each.member.kind === kind && each.member.pack === pack,
    );
    if (id !== undefined) owners.push({ member, id, name });
    const { cause, fix } = strings.repeatedId;
    const repeats = owner
      ? openSource(text).place([error('document/repeated-id', '/id', cause(quote(id!), owner.name), fix)])
      : [];
    const verdict = owner ? 'rejected' : report.verdict;
    const document = report.level ?? report.board;
    if (verdict !== 'accepted') {
      const all = [...repeats, ...report.problems];
      blockers.push({
        type: 'document',
        key,
        name,
        verdict,
        problems: all.some(isError) ? all.filter(isError) : all,
      });
    } else if (document) playables.push({ document, witness: report.route?.witness });
  }
  return { blockers, playables };
}
