// Makes a valid document of a faulty one, so that later checks can report their problems beside the schema's.
import type { Finding } from '../finding';
import type { Fault } from './fault';
import { isWithin, parentOf, setOwn, toPath, toPointer, valueAt, type JsonObject } from './pointer';
import type { Validator } from './validate';

export interface Remedies {
  /** What takes the place of something that the document needs, or that holds a place in a list. */
  standIns: [place: RegExp, value: unknown][];
  /** What else may be untrue once the thing to blame is left out. */
  alsoInDoubt?(fault: Fault): string[];
}

export interface Salvage {
  value: unknown;
  /** The pointers of what was left out or made up. */
  doubts: string[];
  /** For each key whose spelling was mended, its pointer now and its pointer in the text. */
  renamed: [now: string, written: string][];
}

/** Each round mends one depth: dropping a key may leave its object without one that it needs. */
const MOST_ROUNDS = 8;
const MOST_FAULTS = 500;

const keyOf = (pointer: string): string => toPath(pointer).at(-1)!;

/** Takes out what is at `pointer`, or failing that what holds it, and gives the pointer of what went. */
function drop(root: unknown, pointer: string, remedies: Remedies): string {
  const holder = valueAt(root, parentOf(pointer)) as JsonObject | undefined;
  if (pointer === '' || typeof holder !== 'object' || holder === null) return pointer;
  const standIn = remedies.standIns.find(([place]) => place.test(pointer));
  if (standIn) setOwn(holder, keyOf(pointer), structuredClone(standIn[1]));
  else if (Array.isArray(holder) || !Object.hasOwn(holder, keyOf(pointer)))
    return drop(root, parentOf(pointer), remedies);
  else delete holder[keyOf(pointer)];
  return pointer;
}

function settle({ value: root, renamed }: Salvage, fault: Fault, remedies: Remedies): string[] {
  const { blamed, meant, mend, finding } = fault;
  const holderAt = parentOf(blamed);
  const holder = valueAt(root, holderAt) as JsonObject | undefined;
  if (holder && mend) {
    const key = keyOf(blamed);
    if ('value' in mend) setOwn(holder, key, mend.value);
    else {
      setOwn(holder, mend.key, holder[key]);
      delete holder[key];
      renamed.push([holderAt + toPointer([mend.key]), blamed]);
    }
    return [];
  }
  const dropped = drop(root, blamed, remedies);
  if (meant) return [holderAt + toPointer([meant])];
  // The whole document is too much to doubt for a stray key.
  if (finding.code === 'schema/unknown-key' && holderAt === '') return [];
  return [dropped, ...(remedies.alsoInDoubt?.(fault) ?? [])];
}

/** A finding about the salvaged document, pointing at the key as the text spells it. */
export function asWritten(finding: Finding, { renamed }: Salvage): Finding {
  const pointer = renamed.reduceRight(
    (at, [now, written]) => (isWithin(at, now) ? written + at.slice(now.length) : at),
    finding.pointer,
  );
  return { ...finding, pointer };
}

export function salvage(
  value: unknown,
  faults: readonly Fault[],
  validate: Validator,
  remedies: Remedies,
): Salvage | undefined {
  if (faults.length > MOST_FAULTS) return undefined;
  const saved: Salvage = { value: structuredClone(value), doubts: [], renamed: [] };
  const doubts = new Set<string>();
  for (let round = 0, left = faults; round < MOST_ROUNDS; round++, left = validate(saved.value)) {
    if (left.length === 0) return { ...saved, doubts: [...doubts] };
    for (const fault of left) for (const doubt of settle(saved, fault, remedies)) doubts.add(doubt);
  }
  return undefined;
}
