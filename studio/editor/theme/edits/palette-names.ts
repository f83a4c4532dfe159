// A document's own colour names, and the `$name`s that refer to them.
import { parentOf, toPointer, valueAt } from '../../../engine/document/pointer';
import { themeSchema } from '../../../engine/registry/theme-schema';
import type { WrittenColors } from '../../../engine/theme/document';
import type { Change } from './change';
import { Draft } from './draft';
import { merge, scopesOf, variantsOf, writtenLayers, type Scope, type Subject } from './stack';

export interface ColorSite {
  pointer: string;
  scope: Scope;
  colors: WrittenColors;
  /** How many stops its schema allows. */
  most: number;
}

const { palette: PALETTE, trail: TRAIL } = themeSchema([]).properties!;
const MOST_STOPS = (PALETTE.additionalProperties as typeof PALETTE).maxItems!;
const MOST_SIDE_STOPS = 5;

/** Every place that holds colours. A text layer that says "$lava" holds none. */
export function colorSites({ document, types }: Subject): ColorSite[] {
  const inParts = scopesOf(document).flatMap((scope) => [
    { scope, pointer: `${scope}/stops`, most: MOST_SIDE_STOPS },
    ...['colors', 'core'].map((key) => ({
      scope,
      pointer: `${scope}/trail/${key}`,
      most: TRAIL.properties![key].maxItems!,
    })),
    ...Object.keys(valueAt(document, `${scope}/palette`) ?? {}).map((name) => ({
      scope,
      pointer: scope + toPointer(['palette', name]),
      most: PALETTE.properties![name]?.maxItems ?? MOST_STOPS,
    })),
  ]);
  const inLayers = writtenLayers(document).flatMap(({ layer, pointer, scope }) =>
    Object.entries(types.find(({ key }) => key === layer.type)?.params ?? {})
      .filter(([, { type }]) => type === 'colors')
      .map(([key]) => ({ scope, pointer: pointer + toPointer([key]), most: MOST_STOPS })),
  );
  return [...inParts, ...inLayers]
    .map((site) => ({ ...site, colors: valueAt(document, site.pointer) as WrittenColors }))
    .filter(({ colors }) => colors !== undefined);
}

function replaceName(draft: Draft, name: string, by: (site: ColorSite) => WrittenColors): void {
  for (const site of colorSites(draft)) {
    const { pointer, colors, most } = site;
    if (![colors].flat().includes(`$${name}`)) continue;
    const replaced = (stops: readonly string[]): string[] =>
      [colors].flat().flatMap((color) => (color === `$${name}` ? stops : color));
    const stops = [by(site)].flat();
    const fitted = replaced(stops).length <= most ? replaced(stops) : replaced(stops.slice(0, 1));
    draft.set(pointer, typeof colors === 'string' && fitted.length === 1 ? fitted[0] : fitted);
  }
}

const entriesOf = ({ document }: Subject, name: string): string[] =>
  scopesOf(document)
    .map((scope) => scope + toPointer(['palette', name]))
    .filter((pointer) => valueAt(document, pointer) !== undefined);

export function renameColor(subject: Subject, name: string, to: string): Change {
  const draft = new Draft(subject);
  replaceName(draft, name, () => `$${to}`);
  for (const pointer of entriesOf(draft, name)) draft.renameKey(pointer, to);
  return draft.finish();
}

/** Whatever named it gets its colours written out instead. */
export function removeColor(subject: Subject, name: string): Change {
  const draft = new Draft(subject);
  const [first, second] = variantsOf(draft.document).map((variant) =>
    merge(subject, variant).palette.get(name),
  );
  replaceName(draft, name, ({ scope }) => (scope === '' ? (first ?? second) : (second ?? first))!.value);
  for (const pointer of entriesOf(draft, name)) {
    draft.set(pointer, undefined);
    draft.prune(parentOf(pointer));
  }
  return draft.finish();
}
