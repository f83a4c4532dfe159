// The phrases that the engine and the built-in plugins give as data, as types that every language has to meet.
import { exporters } from '../plugins/exporters';
import type { JsonSchema } from '../studio/engine/registry/level-schema';
import {
  createRegistry,
  describeAudits,
  describeExporters,
  describeMechanics,
} from '../studio/engine/registry/registry';
import { auditingRegistry } from '../studio/hosts/built-in-audits';
import { builtInLayerTypes } from '../studio/hosts/built-in-layers';
import { builtInRulesetInfos } from '../studio/hosts/built-in-rulesets';
import { mapPhrases, VALUE, VALUE_MARK } from '../studio/languages/phrases';
import { AUDIT_SENTENCES, PLAY_SENTENCES } from './composed-phrases';

function phrasesIn(data: unknown): string[] {
  const found: string[] = [];
  mapPhrases(data, (phrase) => (found.push(phrase), phrase));
  return found.filter((phrase) => /[a-z]/i.test(phrase));
}

/** As a form labels a choice that has no title. */
function choicesIn(schemas: JsonSchema[]): string[] {
  const found: string[] = [];
  JSON.stringify(schemas, (_, schema: JsonSchema | null) => {
    if (Array.isArray(schema?.enum) && !schema.enumTitles) found.push(...schema.enum.map(String));
    return schema;
  });
  return found
    .filter((choice) => /^[a-z][a-z-]+$/.test(choice))
    .map((choice) => choice[0].toUpperCase() + choice.slice(1).replaceAll('-', ' '));
}

const union = (name: string, phrases: Iterable<string>): string =>
  `// prettier-ignore\nexport type ${name} =${[...phrases].map((each) => `\n  | ${JSON.stringify(each)}`).join('')};\n`;

export function builtInPhrases(schemas: JsonSchema[]): string {
  const mechanics = describeMechanics(auditingRegistry);
  const patternOf = (phrase: string): string => phrase.replace(VALUE, VALUE_MARK);
  const play = new Set([
    ...mechanics.flatMap(({ title, hint }) => [title, hint]),
    ...builtInRulesetInfos.map(({ hint }) => hint),
    ...phrasesIn(builtInRulesetInfos.map(({ art }) => art)).map(patternOf),
    ...PLAY_SENTENCES,
  ]);
  const infos = [
    mechanics,
    builtInLayerTypes,
    builtInRulesetInfos,
    describeAudits(auditingRegistry),
    describeExporters(createRegistry([exporters])),
  ];
  const studio = [...phrasesIn([schemas, infos]), ...choicesIn(schemas), ...AUDIT_SENTENCES].filter(
    (phrase) => !play.has(phrase) && !play.has(patternOf(phrase)),
  );
  return [
    '// Written by npm run schemas.\n',
    union('PlayPhrase', play),
    union('StudioPhrase', new Set(studio)),
  ].join('\n');
}
