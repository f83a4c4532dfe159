// Reads a file of another tool's documents, one or a list. A bad one does not hold up the others.
import { hasError, type Finding } from '../finding';
import { isWithin, valueAt } from './pointer';
import { inTextOrder, quote, type Problem } from './problem';
import type { Source } from './source';

export interface Imported<Document> {
  id?: string;
  /** Its id or its name, or else its number, for messages. */
  label: string;
  /** Where it is in the file. */
  pointer: string;
  /** Set unless `problems` holds an error. */
  converted?: Document;
  /** Placed in the file. */
  problems: Problem[];
}

/** Findings point into the spec. */
export type Converter<Document> = (
  spec: unknown,
  number: number,
) => { converted?: Document; findings: Finding[] };

/** Slips that may run through the whole file, and are reported only where they first occur. */
const spoilsAll = ({ pointer, code }: Problem): boolean =>
  pointer === '' || !/^json\/(bad-|decimal-comma|repeated-key|missing-comma)/.test(code);

/** Undefined when the file as a whole is at fault: the source's problems then say why. */
export function importEach<Document extends { id: string }>(
  source: Source,
  noun: string,
  convert: Converter<Document>,
): Imported<Document>[] | undefined {
  if (!source.isWhole || source.problems.some(spoilsAll)) return undefined;
  const isList = Array.isArray(source.value);
  return (isList ? (source.value as unknown[]) : [source.value]).map((spec, index) => {
    const pointer = isList ? `/${index}` : '';
    const [id, name] = ['/id', '/name']
      .map((key) => valueAt(spec, key))
      .map((text) => (typeof text === 'string' ? text : undefined));
    const title = id ?? name;
    const named = { id, label: title === undefined ? `${noun} ${index + 1}` : quote(title), pointer };
    const slips = source.problems.filter((problem) => isWithin(problem.pointer, pointer));
    if (slips.length > 0) return { ...named, problems: slips };

    const { converted, findings } = convert(spec, index + 1);
    const inFile = findings.map((finding) => ({ ...finding, pointer: pointer + finding.pointer }));
    const problems = inTextOrder(source.place(inFile));
    return converted && !hasError(problems)
      ? { ...named, id: converted.id, problems, converted }
      : { ...named, problems };
  });
}
