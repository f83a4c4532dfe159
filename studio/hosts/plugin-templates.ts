// What a new plugin starts as. The sources are in plugins/templates, where they are type-checked and linted.
import layer from '../../plugins/templates/layer/plugin.ts?raw';
import layerSample from '../../plugins/templates/layer/sample.json?raw';
import mechanic from '../../plugins/templates/mechanic/plugin.ts?raw';
import mechanicSample from '../../plugins/templates/mechanic/sample.json?raw';
import readme from '../../plugins/templates/README.template.md?raw';
import ruleset from '../../plugins/templates/ruleset/plugin.ts?raw';
import rulesetSample from '../../plugins/templates/ruleset/sample.json?raw';

const SOURCES = {
  layer: {
    source: layer,
    sample: layerSample,
    words: {
      KIND: 'layer type',
      PART: 'my-plugin/ripples',
      FIRST_CHANGE:
        'For a first change, add a `squash` to `params`, and multiply the sine in `circle` by it.',
      RULE: 'Lengths are px on a 640 px square, whatever size is painted.',
    },
  },
  mechanic: {
    source: mechanic,
    sample: mechanicSample,
    words: {
      KIND: 'mechanic',
      PART: 'my-plugin/trampoline',
      FIRST_CHANGE: 'For a first change, set `BEST_BOUNCE` to 1, and see the solver reject the sample.',
      RULE: 'All that it remembers is in `slots`, and it helps the player no more than `reach` says.',
    },
  },
  ruleset: {
    source: ruleset,
    sample: rulesetSample,
    words: {
      KIND: 'ruleset',
      PART: 'my-plugin/line-up',
      FIRST_CHANGE: 'For a first change, have `winner` give the other seat, so that the first line loses.',
      RULE: 'A state is never changed, and `apply` takes every action that `legal` offers.',
    },
  },
};

export type Template = keyof typeof SOURCES;

export const TEMPLATES = Object.keys(SOURCES) as Template[];

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/**
 * By path. The `.ts` is the whole plugin, and the first `.json` is its sample. `name` is a valid plugin name, and
 * `typesPath` leads from the plugin's folder to the types of `playproof/plugin`, where no package will.
 */
export function templateFiles(template: Template, name: string, typesPath?: string): Record<string, string> {
  const { source, sample, words } = SOURCES[template];
  const named = (text: string): string => text.replace(new RegExp(`my-(${template}|plugin)`, 'g'), name);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'ES2022',
    // A plugin has a console, and no DOM.
    lib: ['ES2023', 'WebWorker'],
    types: [],
    module: 'ESNext',
    moduleResolution: 'bundler',
    skipLibCheck: true,
    paths: typesPath && { 'playproof/plugin': [typesPath] },
  };
  return {
    'index.ts': named(source),
    'sample.json': named(sample),
    'README.md': named(Object.entries(words).reduce((text, [key, word]) => text.replace(key, word), readme)),
    'tsconfig.json': asJson({ compilerOptions }),
    'package.json': asJson({
      name,
      version: '0.1.0',
      type: 'module',
      main: 'index.ts',
      keywords: ['playproof-plugin'],
    }),
  };
}
