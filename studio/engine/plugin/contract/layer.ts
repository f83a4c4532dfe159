import { createRandom, hashText } from '../../maths/random';
import { TEXTURE_SIZE, type Drawing } from '../../registry/drawing';
import type { LayerType } from '../../registry/layer';
import { createLibrary, type ThemeDocument } from '../../theme/document';
import type { PaintHost } from '../../theme/paint/host';
import { resolveTheme } from '../../theme/resolve';
import type { ExportableDocument } from '../protocol';
import { labelFor, sampleLabel, type Case, type Examiner } from './examiner';
import { completed, generatedValues, parametersOf, withValue, type Schema } from './values';

interface LayerCase extends Case {
  written: unknown;
  tile: boolean;
  samples?: number;
  palette?: ThemeDocument['palette'];
}

/** Enough for a field to show most changes, and quick. */
const FEW_SAMPLES = 48;

const FIXES = {
  random: 'Use the "random" that "draw" is given, which the theme seeds.',
  clock: 'A picture may depend only on its parameters and on "random".',
  repeat: 'Keep nothing from one call of "draw" to the next, and leave "params" as they are.',
};

/** Wherever they are written: by day, by night, or on one side of a skin. */
const layersIn = (json: unknown, key: string): unknown[] =>
  typeof json !== 'object' || json === null
    ? []
    : 'type' in json && json.type === key
      ? [json]
      : Object.values(json).flatMap((inner) => layersIn(inner, key));

export async function checkLayer(
  examiner: Examiner,
  layer: LayerType,
  recipes: readonly ExportableDocument[],
  host: PaintHost,
): Promise<void> {
  const key = examiner.part;
  const { params: properties, example = {} } = layer;
  const required = Object.keys(properties).filter((name) => properties[name].default === undefined);
  const schema: Schema = { type: 'object', properties, required };
  const generated = generatedValues(schema, example, createRandom(hashText(key)));
  const cases: LayerCase[] = [
    ...generated.map((written) => ({ label: labelFor(written), written, tile: false })),
    { label: `${labelFor(generated[0])}, in a tiled theme`, written: generated[0], tile: true },
    ...recipes.flatMap((sample) =>
      layersIn(sample, key).map((written) => ({
        label: sampleLabel(sample),
        written: completed(schema, written),
        tile: 'tile' in sample && sample.tile === true,
        palette: 'palette' in sample ? sample.palette : undefined,
      })),
    ),
  ];

  const font = layer.usesFont ? await host.loadFont() : undefined;
  function observe({ written, tile, palette, samples = FEW_SAMPLES }: LayerCase): { drawing: Drawing } {
    const layers = [{ ...(written as object), type: key }];
    const source = { kind: 'theme', version: 1, id: 'trial', palette, layers } as ThemeDocument;
    const [{ params }] = resolveTheme(source, createLibrary([]), [{ ...layer, key }]).theme.layers;
    const outline =
      font ??
      (() => {
        throw new Error('"outline" needs "usesFont: true".');
      });
    return { drawing: layer.draw(params, { random: createRandom(1), tile, samples, outline }) };
  }

  const subject = { cases, observe, fixes: FIXES };
  const { repeats } = await examiner.checkRepeats('draws with generated parameters', subject);
  if (!repeats) return;
  const inDetail = { ...cases[0], samples: TEXTURE_SIZE };
  await examiner.checkEffects(
    { cases: [...cases, inDetail], observe },
    parametersOf(schema),
    (each, path, value) => [{ ...each, written: withValue(each.written, path, value) }],
  );
}
