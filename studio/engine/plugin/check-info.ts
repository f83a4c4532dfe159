// A description comes out of a plugin's own thread, so the host believes none of it unchecked.
import * as v from 'valibot';
import * as declared from './declarations';
import { PluginError, type PluginFault } from './fault';
import type { PluginInfo } from './module';
import * as is from './rules';

const key = is.matching(/^[a-z][a-z0-9-]{0,39}\/[a-z][a-z0-9-]{0,39}$/, 'plugin/name');
const parts = <Item>(part: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
  is.list(part, declared.MOST_PARTS);

const description = v.pipe(
  v.strictObject({
    name: declared.name,
    mechanics: parts(
      v.strictObject({
        key,
        ...declared.mechanicData,
        onSteps: is.flag,
        onKinds: v.optional(declared.kinds),
        blockSize: v.optional(declared.size),
      }),
    ),
    layers: parts(v.strictObject({ key, ...declared.layerData })),
    rulesets: parts(
      v.pipe(
        v.strictObject({ key, ...declared.rulesetData }),
        v.check((ruleset) => declared.hasItsArt(ruleset), declared.WITH_ITS_ART),
      ),
    ),
    audits: parts(v.strictObject({ key, ...declared.auditData })),
    exporters: parts(v.strictObject({ key, ...declared.exporterData, kinds: declared.exportKinds })),
  }),
  v.check(
    ({ name, ...lists }) =>
      Object.values<{ key: string }[]>(lists).every(
        (list) =>
          new Set(list.map((part) => part.key)).size === list.length &&
          list.every((part) => part.key.startsWith(`${name}/`)),
      ),
    "a description with each key once, under the plugin's own name,",
  ),
);

export function checkInfo(value: unknown, file: string): PluginInfo {
  const { output, issues } = v.safeParse(description, value, { abortEarly: true });
  if (!issues) return output as PluginInfo;
  const deed = `describes itself wrongly: ${is.phraseOf(issues[0], '')}`;
  throw new PluginError({ code: 'plugin/invalid', plugin: file, deed });
}

export const nameTaken = (name: string, file: string, otherFile: string): PluginFault => ({
  code: 'plugin/name-taken',
  plugin: name,
  deed: `in ${file} takes a name that ${otherFile} already uses`,
});
