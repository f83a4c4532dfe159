// Holds a theme or a skin to its schema. Each layer meets the schema of its own type, compiled when first needed.
import type { JsonSchema } from '../registry/document-schema';
import type { LayerInfo } from '../registry/layer';
import { commonLayerKeys, layerSchema } from '../registry/layer-schema';
import { skinSchema, themeSchema } from '../registry/theme-schema';
import type { RecipeDocument } from '../theme/protocol';
import { typeOfLayer, unknownLayerKey, unknownRecipeKey } from './explain-layer';
import type { Fault } from './fault';
import { LIMITS } from './limits';
import { isObject, valueAt } from './pointer';
import { createValidator, withinLimit, type Validator } from './validate';

type Kind = RecipeDocument['kind'];

const STACKS: Record<Kind, string[]> = {
  theme: ['/layers', '/night/layers'],
  skin: ['/layers', '/black/layers', '/white/layers'],
};

const ANY_LAYER: JsonSchema = { title: 'Layer', type: 'object' };

const withoutLayers = (schema: JsonSchema): JsonSchema =>
  JSON.parse(
    JSON.stringify(schema, (key, value) => (key === 'layers' ? { ...value, items: ANY_LAYER } : value)),
  );

export function createRecipeValidators(types: readonly LayerInfo[]): Record<Kind, Validator> {
  const names = types.map(({ key }) => key);
  const byType = new Map(
    types.map((info) => [info.key, createValidator(layerSchema(info), [], unknownLayerKey)]),
  );
  const ofAnyType = createValidator({ ...ANY_LAYER, properties: commonLayerKeys() });

  function layerFaults(layer: unknown, pointer: string): Fault[] {
    if (!isObject(layer)) return [];
    const { type, faults } = typeOfLayer(layer, pointer, names);
    const rest = (type === undefined ? ofAnyType : byType.get(type)!)(layer, pointer);
    return [...faults, ...rest.filter(({ blamed }) => blamed !== faults[0]?.blamed)];
  }

  function validatorOf(kind: Kind, schema: JsonSchema): Validator {
    const validate = createValidator(withoutLayers(schema), [], unknownRecipeKey);
    return (value) => {
      const faults = validate(value);
      for (const pointer of STACKS[kind]) {
        const layers = valueAt(value, pointer);
        if (!Array.isArray(layers)) continue;
        for (const [index, layer] of layers.entries())
          if (faults.length <= LIMITS.problems) faults.push(...layerFaults(layer, `${pointer}/${index}`));
      }
      return withinLimit(faults);
    };
  }

  return { theme: validatorOf('theme', themeSchema([])), skin: validatorOf('skin', skinSchema([])) };
}
