// Words for what is amiss in a layer, which depend on its type.
import { error } from '../finding';
import type { JsonSchema } from '../registry/document-schema';
import { commonLayerKeys } from '../registry/layer-schema';
import { misnamedKey, missingPlugin, strayKey, type Holder } from './explain-key';
import { listChoices, PLUGIN_NAME, type Fault } from './fault';
import { toPointer, type JsonObject } from './pointer';
import { quote } from './problem';
import { LAYER_KEYS, LAYER_TYPES, RECIPE_KEYS, stemOf, translate } from './recipe-words';

const COMMON_KEYS = Object.keys(commonLayerKeys());
/** Ours means the opposite of theirs. */
const OPPOSITES = /^(visible|enabled|transparency|transparence|gloss|shininess)$/;

/** The fix, where a new name alone would not do. */
function rewriting(key: string, meant: string, { control, description }: JsonSchema): string | undefined {
  const isPart =
    /^m(in|ax)|(m(in|ax)|\d)$/i.test(key) || /^[xy]$|^(start|end)Color|^color(From|To)/i.test(key);
  if (isPart && control === 'colors') return `Put all its colours in one list: "${meant}": ["…", "…"].`;
  if (isPart && control === 'range') return `Write both ends in one list: "${meant}": [low, high].`;
  if (isPart && control === 'point') return `Write "${meant}": [x, y].`;
  const differs =
    OPPOSITES.test(stemOf(key)) ||
    (['wavelength', 'scale', 'count'].includes(meant) &&
      /^(freq|size|taille|scale|spac|period|dens)/.test(stemOf(key)));
  return differs ? `Use "${meant}", which is not on the same scale. ${description}` : undefined;
}

export function unknownLayerKey(key: string, holder: Holder): Fault {
  const properties = holder.schema.properties!;
  const known = Object.keys(properties);
  const near = translate(key, known, LAYER_KEYS);
  if (near) return misnamedKey(key, holder, near, rewriting(key, near.word, properties[near.word]));
  const own = known.filter((word) => word !== 'type' && !COMMON_KEYS.includes(word));
  const fix = `Remove it, or use ${listChoices(own)}. Every layer also takes ${listChoices(COMMON_KEYS)}.`;
  return strayKey(key, holder, fix);
}

/** For an object that is not a layer. Undefined where a theme needs no words of its own. */
export function unknownRecipeKey(key: string, holder: Holder): Fault | undefined {
  const properties = holder.schema.properties ?? {};
  const isNested = Object.values(properties).some(
    (inner) => inner.title !== 'Night' && Object.hasOwn(inner.properties ?? {}, key),
  );
  const near = isNested ? undefined : translate(key, Object.keys(properties), RECIPE_KEYS);
  return near && misnamedKey(key, holder, near);
}

export interface LayerTyping {
  /** The type whose keys the layer is held to, if that is beyond doubt. */
  type?: string;
  faults: Fault[];
}

/** The schema does not say what is wrong with a `type` that is text, nor with one under another name. */
export function typeOfLayer(layer: JsonObject, pointer: string, types: readonly string[]): LayerTyping {
  const key = ['type', ...Object.keys(layer)].find(
    (each) =>
      Object.hasOwn(layer, each) &&
      translate(each, ['type'], LAYER_KEYS) &&
      (each === 'type' || typeof layer[each] === 'string'),
  );
  if (key === undefined) {
    const blamed = `${pointer}/type`;
    const even = 'id' in layer ? ' A layer that changes an earlier one repeats its type.' : '';
    const fix = `Add "type": ${listChoices(types)}.${even}`;
    return {
      faults: [
        { finding: error('schema/missing', blamed, '"type" is missing from this layer.', fix), blamed },
      ],
    };
  }
  const [written, blamed] = [layer[key], pointer + toPointer([key])];
  const holder = { pointer, value: layer, schema: { title: 'Layer' } };
  const faults =
    key === 'type'
      ? []
      : [misnamedKey(key, holder, { word: 'type', isCase: key.toLowerCase() === 'type', isSure: true })];
  if (types.includes(written as string)) return { type: written as string, faults };
  if (key !== 'type') return { faults };

  const all = `Use ${listChoices(types)}.`;
  if (typeof written !== 'string')
    return {
      faults: [
        { finding: error('schema/wrong-type', blamed, '"type" must be text in double quotes.', all), blamed },
      ],
    };
  if (PLUGIN_NAME.test(written)) return { faults: [missingPlugin(written, blamed, types)] };
  const near = translate(written, types, LAYER_TYPES);
  const cause = `${quote(written)} is not a type of layer${near ? `: did you mean ${near.word}?` : '.'}`;
  const fault = {
    finding: error('schema/bad-choice', blamed, cause, near?.isSure ? `Write "${near.word}".` : all),
    blamed,
  };
  return near?.isSure
    ? { type: near.word, faults: [{ ...fault, mend: { value: near.word } }] }
    : { faults: [fault] };
}
