import { useMemo, type ReactNode } from 'react';
import type { JsonEdit } from '../../../../engine/document/edit';
import { parentOf, toPointer, valueAt } from '../../../../engine/document/pointer';
import type { PluginInfo } from '../../../../engine/plugin/module';
import { pluginUses } from '../../../../engine/plugin/uses';
import type { JsonSchema } from '../../../../engine/registry/level-schema';
import { FieldList } from '../../../inspector/FieldList';
import { spoken } from '../../../inspector/FieldControl';
import { controlFor, fieldsOf, type Field } from '../../../inspector/fields';
import { ActionsContext } from '../../../inspector/form-context';
import { strings } from '../strings';

/** `toWin` gives "To win". */
const titleOf = (key: string): string =>
  spoken(key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));

/** Where the parameters of a part that is named at `pointer` are written, and their schema. */
function paramsAt(info: PluginInfo, part: string, pointer: string): [string, object] | undefined {
  const named = <Part extends { key: string }>(parts: Part[]): Part | undefined =>
    parts.find(({ key }) => key === part);
  const [layer, ruleset, mechanic] = [named(info.layers), named(info.rulesets), named(info.mechanics)];
  if (pointer.endsWith('/type')) return layer && [parentOf(pointer), { properties: layer.params }];
  if (pointer === '/ruleset') return ruleset && ['/settings', ruleset.settings];
  return mechanic && [parentOf(pointer) + toPointer([part]), mechanic.params];
}

/** Those that have a plain control, of the first place where the document uses the plugin. */
function fieldsIn(document: object, info: PluginInfo): Field[] {
  const use = pluginUses(document).find(({ plugin }) => plugin === info.name);
  const [pointer, schema] = (use && paramsAt(info, use.part, use.pointer)) ?? [];
  if (!use || pointer === undefined) return [];
  const value = valueAt(document, pointer);
  const staysWhenEmpty = pointer !== '/settings';
  const holder = { key: '', title: '', pointer, schema: schema as JsonSchema, value, isRequired: false };
  return fieldsOf({ ...holder, staysWhenEmpty })
    .filter((field) => controlFor(field.schema) !== 'json')
    .map((field) => ({ ...field, title: field.schema.title ?? titleOf(field.key) }));
}

interface ParamsProps {
  document: object;
  info: PluginInfo;
  onEdit(edits: JsonEdit[]): void;
  /** For a value that only the document's text can hold. */
  onReveal(): void;
}

export function Params({ document, info, onEdit, onReveal }: ParamsProps): ReactNode {
  const fields = useMemo(() => fieldsIn(document, info), [document, info]);
  if (fields.length === 0) return null;
  return (
    <section className="bench-params" aria-label={strings.params}>
      <h3>
        {strings.params} <small>{strings.paramsHelp}</small>
      </h3>
      <ActionsContext value={{ onEdit, onReveal }}>
        <FieldList fields={fields} />
      </ActionsContext>
    </section>
  );
}
