// The fields of a theme, a skin and a layer, from their schemas. What a field would inherit stands as its default.
import { isObject, toPointer, valueAt } from '../../../../engine/document/pointer';
import { toHex } from '../../../../engine/maths/color';
import type { JsonSchema } from '../../../../engine/registry/document-schema';
import type { LayerInfo } from '../../../../engine/registry/layer';
import { commonLayerKeys, layerSchema } from '../../../../engine/registry/layer-schema';
import { skinSchema, themeSchema } from '../../../../engine/registry/theme-schema';
import { fieldsOf, type Field } from '../../../inspector/fields';
import { keysBeneath, merge, pointerIn, type Scope, type StackLayer, type Target } from '../../edits';
import { LAYER } from '../controls/Control';
import type { Editing } from '../editing';

/** Without their layer types, which `layerFields` reads one at a time. */
const SCHEMAS = { theme: themeSchema([]), skin: skinSchema([]) };

export const pick = (fields: readonly Field[], ...keys: string[]): Field[] =>
  keys.flatMap((key) => fields.filter((field) => field.key === key));

const holder = (pointer: string, schema: JsonSchema, value: unknown): Field => ({
  key: '',
  title: '',
  isRequired: true,
  pointer,
  schema,
  value,
});

function over(field: Field, beneath: unknown, scope: Scope): Field {
  const overrides = scope === '' ? undefined : scope === '/night' ? 'day' : 'shared';
  if (beneath === undefined) return { ...field, overrides };
  return { ...field, overrides, isRequired: false, schema: { ...field.schema, default: beneath } };
}

export function layerFields(
  editing: Editing,
  layer: StackLayer,
  target: Target,
  info: LayerInfo | undefined,
): Field[] {
  const pointer = pointerIn(layer, target.scope);
  const schema = info ? layerSchema(info) : { properties: commonLayerKeys() };
  const beneath = keysBeneath(editing, target);
  const scope = pointer === layer.home && pointer !== undefined ? '' : target.scope;
  return fieldsOf(holder(LAYER, schema, pointer ? valueAt(editing.document, pointer) : {})).flatMap(
    (field) => {
      if (field.key === 'id') return layer.home ? { ...field, value: layer.value.id, isRequired: true } : [];
      if (field.key === 'seed')
        return over(field, beneath.seed ?? (field.value === undefined ? layer.seed : undefined), scope);
      return over(field, beneath[field.key], scope);
    },
  );
}

export interface PartFields {
  /** The keys of the part itself. */
  settings: Field[];
  material: Field[];
  /** None, in a skin. */
  trail: Field[];
  /** The roles, and then every other name. */
  palette: Field[];
}

/** The document's top level, its night, or one of its sides. */
export function partFields(editing: Editing, scope: Scope): PartFields {
  const { document, variant, colors } = editing;
  const top = fieldsOf(holder('', SCHEMAS[document.kind], document));
  const own = scope === '' ? top : fieldsOf(pick(top, scope.slice(1))[0]);
  const beneath = merge(editing, variant, scope);
  const isTheme = document.kind === 'theme';
  const inherited: Record<string, unknown> = {
    ...(isTheme && { seed: beneath.seed, tile: beneath.tile, skin: beneath.skin.value }),
    ...(isTheme && scope !== '' && { density: document.density, intensity: document.intensity }),
  };
  const material: unknown = isTheme ? beneath.material : scope === '' ? {} : document.material;

  const [palette] = pick(own, 'palette');
  const { properties: roles = {}, additionalProperties: named } = palette?.schema ?? {};
  const names = new Set([
    ...Object.keys(roles),
    ...beneath.palette.keys(),
    ...Object.keys(palette?.value ?? {}),
  ]);
  const entry = (name: string): Field => {
    const isRole = Object.hasOwn(roles, name);
    const schema = isRole ? roles[name] : (named as JsonSchema);
    const value = valueAt(palette.value, toPointer([name]));
    const below = beneath.palette.get(name)?.value;
    const isDerived = isRole && (below ?? value) === undefined;
    const title = isRole ? schema.title! : `$${name}`;
    const field = {
      key: name,
      pointer: palette.pointer + toPointer([name]),
      title,
      schema,
      value,
      isRequired: false,
      parent: palette,
      isDerived,
    };
    return over(field, isDerived ? colors.read({ value: `$${name}` }).map(toHex) : below, scope);
  };
  return {
    settings: own.map((field) => (field.isRequired ? field : over(field, inherited[field.key], scope))),
    material: fieldsOf(pick(own, 'material')[0]).map((field) =>
      over(field, isObject(material) ? material[field.key] : undefined, scope),
    ),
    trail: pick(own, 'trail').flatMap((trail) =>
      fieldsOf(trail).map((field) => over(field, valueAt(beneath.trail, `/${field.key}`), scope)),
    ),
    palette: palette ? [...names].map(entry) : [],
  };
}

export const PALETTE_NAME = SCHEMAS.theme.properties!.palette.propertyNames!;
