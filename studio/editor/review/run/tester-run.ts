// A run that came in a link. Its outcome is the replay's, never the sender's word.
import { readWitness } from '../../../engine/document/read-witness';
import { isObject } from '../../../engine/document/pointer';
import { withPackPhysics } from '../../../engine/document/read-pack';
import { openSource } from '../../../engine/document/source';
import { error, type Finding } from '../../../engine/finding';
import type { LevelDocument, Witness } from '../../../engine/level/document';
import { TICKS_PER_SECOND } from '../../../engine/level/physics';
import type { Outcome } from '../../../engine/level/snapshot';
import type { Runtime } from '../../../engine/runtime/protocol';
import { ticksOf } from '../../stage/ghost';
import type { StudioDocument } from '../../store';
import { jsonIn } from '../../store/syntax';
import { identify } from '../../workspace/naming';
import { strings } from './strings';

export interface TesterRun {
  witness: Witness;
  outcome: Outcome;
  ticks: number;
}

export async function replayRun(
  runtime: Pick<Runtime, 'open' | 'act'>,
  level: LevelDocument,
  sent: unknown,
): Promise<TesterRun | { finding: Finding }> {
  const { witness, problems } = readWitness(openSource(JSON.stringify(sent)));
  if (!witness)
    return {
      finding: error('link/bad-run', '', strings.badRun.cause(problems[0].cause), strings.badRun.fix),
    };
  await runtime.open(level);
  const { current } = await runtime.act({ type: 'watch', witness, tick: ticksOf(witness) });
  return { witness, outcome: current.outcome, ticks: current.tick };
}

export const describeRun = ({ outcome, ticks }: TesterRun): string =>
  strings.outcomes[outcome](strings.seconds(ticks / TICKS_PER_SECOND));

/** What makes no difference to a run. */
const INCIDENTAL = [
  '$schema',
  'id',
  'name',
  'brief',
  'author',
  'license',
  'remixedFrom',
  'tier',
  'theme',
  'witness',
];

const inKeyOrder = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

const playPrint = (level: object): string =>
  JSON.stringify(
    Object.fromEntries(Object.entries(level).filter(([key]) => !INCIDENTAL.includes(key))),
    inKeyOrder,
  );

export interface Original {
  document?: StudioDocument;
  standing: keyof typeof strings.standings;
}

/** The author's level: by its id, or else by how it plays, as it may have been renamed. */
export function findOriginal(played: LevelDocument, documents: readonly StudioDocument[]): Original {
  const print = playPrint(played);
  const playsAlike = ({ text, pack }: StudioDocument): boolean => {
    const level = jsonIn(text);
    return isObject(level) && playPrint(withPackPhysics(level as unknown as LevelDocument, pack)) === print;
  };
  const levels = documents.filter(({ kind }) => kind === 'level');
  const named = levels.filter((each) => identify(each).id === played.id);
  const same = named.length > 0 ? named.findLast(playsAlike) : levels.findLast(playsAlike);
  const document = same ?? named.at(-1);
  return { document, standing: same ? 'same' : document ? 'changed' : 'absent' };
}
