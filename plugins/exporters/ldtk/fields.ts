// Properties as LDtk's fields. Every entity of a kind has all the fields of that kind, set or not.
import type { Property, Scalar } from '../level-map/properties';
import { identifierOf, identifiersOf, typeNameOf, type UidOf } from './ids';

const TYPES = {
  bool: { shown: 'Bool', stored: 'F_Bool', wrapper: 'V_Bool' },
  int: { shown: 'Int', stored: 'F_Int', wrapper: 'V_Int' },
  float: { shown: 'Float', stored: 'F_Float', wrapper: 'V_Float' },
  string: { shown: 'String', stored: 'F_String', wrapper: 'V_String' },
  text: { shown: 'String', stored: 'F_Text', wrapper: 'V_String' },
  json: { shown: 'String', stored: 'F_Text', wrapper: 'V_String' },
} as const;

export interface EnumDef {
  identifier: string;
  uid: number;
  values: { id: string; color: number }[];
  tags: string[];
}

const CHOICE_COLORS = [0xffe9a8, 0x7d8cff, 0x3ee6a8, 0xff9452, 0xf07bf5, 0x7fd4f7];

/** By property. A choice that LDtk would have to rename stays a string. */
export function enumsOf(properties: readonly Property[], uidOf: UidOf): Map<string, EnumDef> {
  const choices = new Map(
    properties.flatMap(({ name, schema }) =>
      schema?.type === 'string' && schema.enum?.every((id) => id === identifierOf(id))
        ? [[name, schema.enum]]
        : [],
    ),
  );
  return new Map(
    [...identifiersOf(choices.keys(), typeNameOf)].map(([name, identifier]) => {
      const values = choices
        .get(name)!
        .map((id, at) => ({ id, color: CHOICE_COLORS[at % CHOICE_COLORS.length] }));
      return [name, { identifier, uid: uidOf('enum', name), values, tags: [] }];
    }),
  );
}

const FIELD_SETTINGS = {
  editorDisplayScale: 1,
  editorDisplayPos: 'Above',
  editorLinkStyle: 'StraightArrow',
  editorAlwaysShow: false,
  editorShowInWorld: false,
  editorCutLongValues: true,
  exportToToc: false,
  searchable: false,
  symmetricalRef: false,
  autoChainRef: true,
  allowOutOfLevelRef: true,
  allowedRefs: 'OnlySame',
  allowedRefTags: [],
};

export interface Fields {
  defs: object[];
  instancesOf(properties: readonly Property[]): object[];
}

/** The fields of `owner`, from all the properties that any of its instances has. */
export function fieldsOf(
  owner: string,
  all: readonly Property[],
  enums: ReadonlyMap<string, EnumDef>,
  uidOf: UidOf,
): Fields {
  const samples = new Map<string, Property>();
  // One integer too large for its type makes the field a float for all.
  for (const each of all) if (samples.get(each.name)?.type !== 'float') samples.set(each.name, each);

  const fields = [...identifiersOf(samples.keys())].map(([name, identifier]) => {
    const { type, value, schema } = samples.get(name)!;
    const choice = schema && enums.get(name);
    const shown = choice ? `LocalEnum.${choice.identifier}` : TYPES[type].shown;
    const number = schema?.type === 'number' || schema?.type === 'integer' ? schema : undefined;
    const isArray = Array.isArray(value);
    const def = {
      identifier,
      uid: uidOf('field', owner, name),
      doc: schema?.description ?? null,
      __type: isArray ? `Array<${shown}>` : shown,
      type: choice ? `F_Enum(${choice.uid})` : TYPES[type].stored,
      isArray,
      canBeNull: type !== 'bool',
      min: number?.minimum ?? null,
      max: number?.maximum ?? null,
      editorTextSuffix: number?.unit ? ` ${number.unit}` : null,
      textLanguageMode: type === 'json' ? 'LangJson' : null,
      // A block is labelled with its mechanics, and not with each of their parameters.
      editorDisplayMode: schema && !name.includes('.') && name !== owner ? 'NameAndValue' : 'Hidden',
      useForSmartColor: choice !== undefined && name === 'scheme',
      ...FIELD_SETTINGS,
    };
    return { name, type, def };
  });

  return {
    defs: fields.map(({ def }) => def),
    instancesOf: (properties) =>
      fields.map(({ name, type, def }) => {
        const value = properties.find((property) => property.name === name)?.value;
        const values: Scalar[] = [value ?? []].flat();
        return {
          __identifier: def.identifier,
          __type: def.__type,
          // Games read this one, and the editor only `realEditorValues`.
          __value: def.isArray ? values : (value ?? (def.canBeNull ? null : false)),
          __tile: null,
          defUid: def.uid,
          realEditorValues: values.map((each) => ({ id: TYPES[type].wrapper, params: [each] })),
        };
      }),
  };
}
