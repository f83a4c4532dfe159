// Words for a key that does not belong where it is, or that is missing.
import { error } from '../finding';
import type { JsonSchema } from '../registry/document-schema';
import type { MechanicInfo } from '../registry/registry';
import { listChoices, PLUGIN_NAME, type Fault } from './fault';
import { toPath, toPointer, type JsonObject } from './pointer';
import { quote } from './problem';
import { suggest, type Suggestion } from './suggest';

/** An object in the document, with its schema. */
export interface Holder {
  pointer: string;
  value: JsonObject;
  schema: JsonSchema;
}

const isBlock = ({ pointer }: Holder): boolean => /\/(steps|extras)\/\d+$/.test(pointer);

const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

function nameOf({ pointer, schema }: Holder): string {
  const key = toPath(pointer).at(-1);
  return key === undefined || /^\d+$/.test(key)
    ? withArticle(schema.title?.toLowerCase() ?? 'item')
    : quote(key);
}

/** `known` holds the parts of that sort that are loaded. */
export function missingPlugin(name: string, blamed: string, known: readonly string[]): Fault {
  const plugin = PLUGIN_NAME.exec(name)![1];
  const its = known.filter((key) => key.startsWith(`${plugin}/`));
  if (its.length > 0) {
    const cause = `The plugin ${quote(plugin)} has no ${quote(name)} that can go here.`;
    const fix = `Use ${listChoices(its)}, or load a version of the plugin that has it.`;
    return { finding: error('plugin/missing', blamed, cause, fix), blamed };
  }
  const cause = `${quote(name)} needs the plugin ${quote(plugin)}, which is not loaded.`;
  const fix = 'Open it where that plugin is loaded, or remove what uses it.';
  return { finding: error('plugin/missing', blamed, cause, fix), blamed };
}

export function misplacedMechanic(mechanic: MechanicInfo, host: string, blamed: string): Fault {
  const { key, onKinds = [], onSteps, blockSize } = mechanic;
  const places = [...(onSteps ? ['a step'] : []), `an extra of kind ${listChoices(onKinds)}`];
  const fix =
    blockSize && !onSteps
      ? `It is a block of its own: add { "kind": "${key}", "rect": … } to "extras".`
      : `Put it on ${places.join(', or on ')}.`;
  const cause = `"${key}" cannot go on ${withArticle(host)}.`;
  return { finding: error('schema/misplaced-key', blamed, cause, fix), blamed };
}

/** Our key for one of Reflow's, and how to write it. */
function reflowSpelling(key: string, holder: Holder): [meant: string, fix: string] | undefined {
  const given = holder.value[key];
  const amount = typeof given === 'number' ? given : '…';
  if (holder.pointer === '' && key === 'mechanics')
    return [
      'levers',
      'Remove it, and list in "levers" what the player may do; "playproof import" does this.',
    ];
  if (!isBlock(holder)) return undefined;
  if (key === 'theme') return ['scheme', `Write "scheme": "${given === 'light' ? 'light' : 'dark'}".`];
  if (key === 'speed') return ['conveyor', `Write "conveyor": { "speed": ${amount} }.`];
  if (key === 'force') return ['wind', `Write "wind": { "force": ${amount} }, on an extra of kind "wind".`];
  if (key !== 'surface') return undefined;
  const ours = given === 'bouncy' ? 'bounce' : given === 'conveyor' ? 'conveyor' : 'ice';
  return [
    ours,
    `Write "${ours}": true${given === ours || given === 'bouncy' ? '' : ', "bounce" or "conveyor"'}.`,
  ];
}

const notAKey = (key: string, holder: Holder): string => `${quote(key)} is not a key of ${nameOf(holder)}`;

export function strayKey(
  key: string,
  holder: Holder,
  fix: string,
  cause = `${notAKey(key, holder)}.`,
): Fault {
  const blamed = holder.pointer + toPointer([key]);
  return { finding: error('schema/unknown-key', blamed, cause, fix), blamed };
}

/** `rewriting` is the fix where a new name alone would not do. */
export function misnamedKey(key: string, holder: Holder, near: Suggestion, rewriting?: string): Fault {
  const isTaken = Object.hasOwn(holder.value, near.word);
  const cause = `${near.isCase ? `${quote(key)} is in the wrong case` : notAKey(key, holder)}: did you mean ${near.word}?`;
  const fix = isTaken ? `Remove it, as "${near.word}" is there too.` : `Rename it to "${near.word}".`;
  return {
    ...strayKey(key, holder, rewriting ?? fix, cause),
    meant: near.word,
    ...(near.isSure && !isTaken && !rewriting && { mend: { key: near.word } }),
  };
}

export function unknownKey(key: string, holder: Holder, mechanics: readonly MechanicInfo[]): Fault {
  const blamed = holder.pointer + toPointer([key]);
  const fault = (fix: string, cause?: string): Fault => strayKey(key, holder, fix, cause);
  const mechanic = mechanics.find((candidate) => candidate.key === key);
  if (mechanic && isBlock(holder)) return misplacedMechanic(mechanic, 'step', blamed);
  if (PLUGIN_NAME.test(key) && isBlock(holder))
    return missingPlugin(
      key,
      blamed,
      mechanics.map((each) => each.key),
    );

  const reflow = reflowSpelling(key, holder);
  if (reflow) {
    const [meant, fix] = reflow;
    return { ...fault(fix, `${notAKey(key, holder)}, but Reflow's word: did you mean ${meant}?`), meant };
  }
  const known = Object.keys(holder.schema.properties ?? {});
  const near = suggest(key, known);
  if (near && (near.isSure || !mechanic)) return misnamedKey(key, holder, near);
  if (mechanic) return fault('It is a mechanic: put it on a step or an extra.');
  const owner = known.find((outer) => Object.hasOwn(holder.schema.properties![outer].properties ?? {}, key));
  if (owner) return { ...fault(`Put it inside "${owner}": { "${key}": … }.`), meant: owner };
  const offered = known.filter((word) => word !== '$schema');
  return fault(offered.length ? `Remove it, or use ${listChoices(offered)}.` : 'Remove it.');
}

const EXAMPLES = new Map([
  ['stops', '["#8a8a90", "#45454a", "#1c1c20"]'],
  ['black', '{ "stops": ["#8a8a90", "#45454a", "#1c1c20"] }'],
  ['white', '{ "stops": ["#ffffff", "#e6e2d8", "#b0aa9c"] }'],
  ['reference', '{ "w": 1000, "h": 560 }'],
  ['window', '{ "w": 1000, "h": 560 }'],
  ['start', '{ "x": 80, "up": 0 }'],
  ['rect', '{ "ox": 400, "oy": 300, "ow": 120, "oh": 14 }'],
]);

export function missingKey(key: string, holder: Holder): Fault {
  const schema = holder.schema.properties?.[key];
  const blamed = holder.pointer + toPointer([key]);
  const example =
    (key === 'id' ? `"my-${holder.schema.title?.toLowerCase()}"` : EXAMPLES.get(key)) ??
    (schema?.enum ? listChoices(schema.enum) : schema?.type === 'array' && '[]');
  const cause = `"${key}" is missing from ${nameOf(holder).replace(/^an? /, 'this ')}.`;
  const fix = example ? `Add "${key}": ${example}.` : `Add it. ${schema?.description ?? ''}`.trim();
  return { finding: error('schema/missing', blamed, cause, fix), blamed };
}
