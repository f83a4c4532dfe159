import { error, hasError, type Finding } from '../finding';
import type { LevelDocument } from '../level/document';
import { formatDocument } from './format';
import { isObject, isWithin } from './pointer';
import { inTextOrder, quote, type Problem } from './problem';
import type { LevelReader } from './read';
import { convertReflowSpec } from './reflow';
import type { Source } from './source';

export interface ImportedSpec {
  id?: string;
  /** Its id, or else its number, for messages. */
  label: string;
  /** Where it is in the file of specs. */
  pointer: string;
  /** Set unless `problems` holds an error. */
  level?: LevelDocument;
  /** Placed in the file of specs. */
  problems: Problem[];
}

const OUR_KEYS = /\/(conveyor\/speed|wind\/force|scheme)$/;
const REFLOW_KEYS: Record<string, string> = {
  'conveyor/speed': 'speed',
  'wind/force': 'force',
  scheme: 'theme',
};

function importSpec(spec: unknown, read: LevelReader): { level?: LevelDocument; findings: Finding[] } {
  if (!isObject(spec) || 'kind' in spec) {
    const cause = isObject(spec) ? 'This has a "kind", which no Reflow spec has.' : 'This is not an object.';
    const fix = 'Give "import" a list of specs, each with "id", "reference" and "start".';
    return { findings: [error('import/bad-spec', '', cause, fix)] };
  }
  const { value, findings } = convertReflowSpec(spec);
  const { level, problems } = read(formatDocument(value));
  const inSpec = problems.map((problem) => ({
    ...problem,
    pointer: problem.pointer.replace(OUR_KEYS, (_, key: string) => `/${REFLOW_KEYS[key]}`),
  }));
  return { level, findings: [...findings, ...inSpec] };
}

/** Slips that may run through the whole file, and are reported only where they first occur. */
const spoilsAll = ({ pointer, code }: Problem): boolean =>
  pointer === '' || !/^json\/(bad-|decimal-comma|repeated-key|missing-comma)/.test(code);

/**
 * Converts a list of Reflow specs, or one alone. A bad spec does not hold up the others.
 * Undefined when the file as a whole is at fault: the source's problems then say why.
 */
export function importReflowSpecs(source: Source, read: LevelReader): ImportedSpec[] | undefined {
  if (!source.isWhole || source.problems.some(spoilsAll)) return undefined;
  const isList = Array.isArray(source.value);
  const numbersById = new Map<string, number>();
  return (isList ? (source.value as unknown[]) : [source.value]).map((spec, index) => {
    const pointer = isList ? `/${index}` : '';
    const id = isObject(spec) && typeof spec.id === 'string' ? spec.id : undefined;
    const named = { id, label: id === undefined ? `spec ${index + 1}` : quote(id), pointer };
    const slips = source.problems.filter((problem) => isWithin(problem.pointer, pointer));
    if (slips.length > 0) return { ...named, problems: slips };

    const { level, findings } = importSpec(spec, read);
    if (level && numbersById.has(level.id)) {
      const cause = `The id ${quote(level.id)} is repeated: spec ${numbersById.get(level.id)} has it too.`;
      findings.push(error('document/repeated-id', '/id', cause, 'Give each spec its own.'));
    }
    const inFile = findings.map((finding) => ({ ...finding, pointer: pointer + finding.pointer }));
    const problems = inTextOrder(source.place(inFile));
    if (!level || hasError(problems)) return { ...named, problems };
    numbersById.set(level.id, index + 1);
    return { ...named, problems, level };
  });
}
