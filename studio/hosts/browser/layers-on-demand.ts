// The built-in layer types, each fetched when a recipe names it. A type's file and export bear its name.
import type { LayerType } from '../../engine/registry/layer';

const FILES = import.meta.glob<Record<string, LayerType>>([
  '../../../plugins/layers/*.ts',
  '!**/{index,params,direction}.ts',
  '!**/*.{test,fixtures}.ts',
]);

export async function loadLayerTypes(names: readonly string[]): Promise<Map<string, LayerType>> {
  const load = async (name: string): Promise<[string, LayerType]> => [
    name,
    (await FILES[`../../../plugins/layers/${name}.ts`]())[name],
  ];
  return new Map(await Promise.all(names.map(load)));
}
