// The documents that can show a plugin at work.
import { formatDocument } from '../../../../engine/document/format';
import type { PluginInfo } from '../../../../engine/plugin/module';
import type { LayerInfo } from '../../../../engine/registry/layer';
import type { JsonSchema } from '../../../../engine/registry/level-schema';
import type { MechanicInfo } from '../../../../engine/registry/registry';
import { seedFor } from '../../../inspector/fields';
import { KINDS } from '../../../kinds';
import type { Kind, StudioDocument } from '../../../store';
import { nameOf, type Identity } from '../../../workspace/naming';
import { strings } from '../strings';

export interface Subject {
  /** A workspace document's key, or the part that it was generated for. */
  id: string;
  label: string;
  kind: Kind;
  text: string;
  isGenerated?: boolean;
}

function levelWith({ key, params, onSteps, onKinds, blockSize }: MechanicInfo, identity: Identity): object {
  const level = KINDS.level.template(identity) as { steps: object[] };
  const own = { [key]: seedFor(params as JsonSchema) };
  if (onSteps) return { ...level, steps: level.steps.with(1, { ...level.steps[1], ...own }) };
  const { w, h } = blockSize ?? { w: 32, h: 32 };
  // Over the first step, where the run passes.
  const rect = { ay: 1, ox: 230, oy: -110 - h, ow: w, oh: h };
  return { ...level, extras: [{ kind: onKinds?.[0] ?? 'solid', rect, ...own }] };
}

const themeWith = ({ key, example }: LayerInfo, identity: Identity): object => ({
  ...{ kind: 'theme', version: 1, ...identity },
  // A slate, against which both light and dark marks show.
  palette: { surface: ['#5b6072', '#3a3e4c'] },
  layers: [{ type: key, ...example }],
});

function generated<Part extends { key: string; title: string }>(
  kind: Kind,
  parts: readonly Part[],
  write: (part: Part, identity: Identity) => object,
): Subject[] {
  return parts.map((part) => ({
    ...{ id: part.key, label: strings.generated(part.title), kind, isGenerated: true },
    text: formatDocument(write(part, { id: part.key.replace('/', '-'), name: part.title })),
  }));
}

/** The workspace's documents that name the plugin, and then one for each of its parts. */
export const subjectsFor = (info: PluginInfo, documents: readonly StudioDocument[]): Subject[] => [
  ...documents
    .filter(({ text }) => text.includes(`"${info.name}/`))
    .map((each) => ({ id: each.key, label: nameOf(each), kind: each.kind, text: each.text })),
  ...generated('level', info.mechanics, levelWith),
  ...generated('theme', info.layers, themeWith),
  ...generated('board', info.rulesets, ({ key }, identity) => ({
    ...KINDS.board.template(identity),
    ruleset: key,
  })),
];
