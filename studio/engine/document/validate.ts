import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import type { Witness } from '../level/document';
import type { JsonSchema } from '../registry/document-schema';
import type { MechanicInfo } from '../registry/registry';
import { misplacedMechanic, missingKey, unknownKey, type Holder } from './explain-key';
import { wrongValue } from './explain-value';
import type { Fault } from './fault';
import { LIMITS, tooManyProblems, tooManyTicks } from './limits';
import { parentOf, toPath, toPointer, valueAt, type JsonObject } from './pointer';
import { inTextOrder, type Problem } from './problem';
import type { Source } from './source';

/** `at` is the pointer of the value, where it is part of a document. */
export type Validator = (value: unknown, at?: string) => Fault[];

/** These only repeat that something under them failed. */
const ECHOES = ['if', 'propertyNames'];

const compile = (schema: JsonSchema): ValidateFunction =>
  // Checking our own schema and optimising its code would take longer than every validation of a run.
  new Ajv({
    allErrors: true,
    verbose: true,
    strict: false,
    strictNumbers: true,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    code: { optimize: false },
  }).compile(schema);

const schemaAt = (root: JsonSchema, pointer: string): JsonSchema =>
  toPath(pointer).reduce((schema, key) => schema.items ?? schema.properties?.[key] ?? {}, root);

/** One fault for each thing to blame, and none that follows from another. */
function withoutEchoes(faults: readonly Fault[]): Fault[] {
  const misspelt = new Set(
    faults.flatMap(({ blamed, meant }) => (meant ? parentOf(blamed) + toPointer([meant]) : [])),
  );
  const withStrayKeys = new Set(
    faults
      .filter(({ finding }) => finding.code === 'schema/unknown-key')
      .map(({ blamed }) => parentOf(blamed)),
  );
  const seen = new Set<string>();
  return faults.filter(({ blamed, finding: { code } }) => {
    if (code === 'schema/missing' && misspelt.has(blamed)) return false;
    if (code === 'schema/bad-value' && withStrayKeys.has(blamed)) return false;
    return !seen.has(blamed) && seen.add(blamed);
  });
}

export const withinLimit = (faults: Fault[], found = faults.length): Fault[] =>
  found > LIMITS.problems
    ? [...faults.slice(0, LIMITS.problems), { finding: tooManyProblems(), blamed: '' }]
    : faults;

/** The schema is compiled on first use. `explainKey` has the first word on a key that is not in it. */
export function createValidator(
  schema: JsonSchema,
  mechanics: readonly MechanicInfo[] = [],
  explainKey?: (key: string, holder: Holder) => Fault | undefined,
): Validator {
  let check: ValidateFunction | undefined;

  function explain(breach: ErrorObject, root: unknown, at: string): Fault {
    const { keyword, instancePath, params, data } = breach;
    const pointer = at + instancePath;
    const holder = (): Holder => ({
      pointer,
      value: data as JsonObject,
      schema: schemaAt(schema, instancePath),
    });
    if (keyword === 'additionalProperties')
      return (
        explainKey?.(params.additionalProperty, holder()) ??
        unknownKey(params.additionalProperty, holder(), mechanics)
      );
    if (keyword === 'required' || keyword === 'dependencies')
      return missingKey(params.missingProperty, holder());
    if (keyword !== 'false schema') return wrongValue({ ...breach, instancePath: pointer });
    const mechanic = mechanics.find(({ key }) => key === toPath(pointer).at(-1))!;
    return misplacedMechanic(mechanic, String(valueAt(root, `${parentOf(pointer)}/kind`)), pointer);
  }

  return (value, at = '') => {
    check ??= compile(schema);
    if (check(value)) return [];
    const breaches = check.errors!.filter(({ keyword }) => !ECHOES.includes(keyword));
    const faults = withoutEchoes(
      breaches.slice(0, LIMITS.problems).map((breach) => explain(breach, value, at)),
    );
    return withinLimit(faults, breaches.length);
  };
}

/** What a schema cannot say of a witness that has passed it. */
export function witnessFaults({ inputs }: Witness, pointer: string): Fault[] {
  const ticks = inputs.reduce((sum, input) => sum + ('ticks' in input ? input.ticks : 0), 0);
  return ticks > LIMITS.witnessTicks ? [{ finding: tooManyTicks(`${pointer}/inputs`), blamed: pointer }] : [];
}

/** The problems of syntax and of the schema together. A value that could not be read is reported once. */
export function problemsIn(source: Source, faults: readonly Fault[]): Problem[] {
  const unread = new Set(source.doubts.filter((pointer) => valueAt(source.value, pointer) === null));
  const own = faults.filter(({ blamed, finding }) => !unread.has(blamed) || finding.code.endsWith('-key'));
  return inTextOrder([...source.problems, ...source.place(own.map(({ finding }) => finding))]);
}
