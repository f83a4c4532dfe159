// What a new plugin starts as. The sources are in plugins/templates, where they are type-checked and linted.
import layer from '../../plugins/templates/layer/plugin.ts?raw';
import layerSample from '../../plugins/templates/layer/sample.json?raw';
import mechanic from '../../plugins/templates/mechanic/plugin.ts?raw';
import mechanicSample from '../../plugins/templates/mechanic/sample.json?raw';
import ruleset from '../../plugins/templates/ruleset/plugin.ts?raw';
import rulesetSample from '../../plugins/templates/ruleset/sample.json?raw';

const SOURCES = {
  layer: [layer, layerSample],
  mechanic: [mechanic, mechanicSample],
  ruleset: [ruleset, rulesetSample],
};

export type Template = keyof typeof SOURCES;

/** By path. The `.ts` is the whole plugin, and the first `.json` is its sample. `name` is a valid plugin name. */
export function templateFiles(template: Template, name: string): Record<string, string> {
  const [source, sample] = SOURCES[template].map((text) => text.replaceAll(`my-${template}`, name));
  return { 'index.ts': source, 'sample.json': sample };
}
