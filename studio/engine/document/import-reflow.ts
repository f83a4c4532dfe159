import { error, hasError, type Finding } from '../finding';
import type { LevelDocument } from '../level/document';
import { formatDocument } from './format';
import { importEach, type Imported } from './import-specs';
import { isObject } from './pointer';
import { quote } from './problem';
import type { LevelReader } from './read';
import { convertReflowSpec } from './reflow';
import type { Source } from './source';

const OUR_KEYS = /\/(conveyor\/speed|wind\/force|scheme)$/;
const REFLOW_KEYS: Record<string, string> = {
  'conveyor/speed': 'speed',
  'wind/force': 'force',
  scheme: 'theme',
};

function importSpec(spec: unknown, read: LevelReader): { level?: LevelDocument; findings: Finding[] } {
  if (!isObject(spec) || 'kind' in spec) {
    const cause = isObject(spec) ? 'This has a "kind", which no Reflow spec has.' : 'This is not an object.';
    const fix =
      'Give "import" a list of specs, each with "id", "reference" and "start", or of saved creator themes.';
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

/** Converts a list of Reflow specs, or one alone. Undefined when the file as a whole is at fault. */
export function importReflowSpecs(source: Source, read: LevelReader): Imported<LevelDocument>[] | undefined {
  const numbersById = new Map<string, number>();
  return importEach(source, 'spec', (spec, number) => {
    const { level, findings } = importSpec(spec, read);
    if (level && numbersById.has(level.id)) {
      const cause = `The id ${quote(level.id)} is repeated: spec ${numbersById.get(level.id)} has it too.`;
      findings.push(error('document/repeated-id', '/id', cause, 'Give each spec its own.'));
    }
    if (level && !hasError(findings)) numbersById.set(level.id, number);
    return { converted: level, findings };
  });
}
