// The store's mechanics, layer types and rulesets: the built-ins, and then those of the plugins in use.
import { shallow } from 'zustand/shallow';
import type { LoadedPlugin } from '../../engine/plugin/module';
import { saidIn } from '../../views/language';
import type { StudioState } from './state';
import { useStudio } from './studio-store';

type Types = Pick<StudioState, 'mechanics' | 'layerTypes' | 'rulesets'>;

const stamped = new WeakMap<LoadedPlugin, Types['layerTypes']>();

/** Recipes carry the `edition`, so whatever was painted by an earlier version is painted again. */
function layersOf(plugin: LoadedPlugin): Types['layerTypes'] {
  if (!stamped.has(plugin))
    stamped.set(
      plugin,
      plugin.info.layers.map((layer) => ({ ...layer, edition: plugin.hash })),
    );
  return stamped.get(plugin)!;
}

function withPlugins({ mechanics, layerTypes, rulesets }: Types, plugins: readonly LoadedPlugin[]): Types {
  function joined<Info extends { key: string }>(
    known: Info[],
    partsOf: (plugin: LoadedPlugin) => Info[],
  ): Info[] {
    if (known.length === 0) return known;
    const all = [...known.filter(({ key }) => !key.includes('/')), ...plugins.flatMap(partsOf)];
    return shallow(all, known) ? known : all;
  }
  return {
    mechanics: joined(mechanics, ({ info }) => info.mechanics),
    layerTypes: joined(layerTypes, layersOf),
    rulesets: joined(rulesets, ({ info }) => info.rulesets),
  };
}

/** Takes what a runtime lists as it starts. */
export const setTypes = (listed: Partial<Types>): void =>
  useStudio.setState((state) => withPlugins({ ...state, ...saidIn(listed) }, state.plugins));

export function setPlugins(plugins: readonly LoadedPlugin[], isAwaitingPlugins: boolean): void {
  useStudio.setState((state) => {
    const types = withPlugins(state, plugins);
    // A board cannot be shown without its ruleset.
    const isOrphan = state.board && !types.rulesets.some(({ key }) => key === state.board!.ruleset);
    const cleared = { board: undefined, boardOutline: undefined, boardProof: undefined, playing: false };
    return { plugins, isAwaitingPlugins, ...types, ...(isOrphan && cleared) };
  });
}

/** A reader that is made again whenever the store's list of `name` changes. */
export function following<Name extends keyof Types, Text, Reading>(
  name: Name,
  create: (types: Types[Name]) => (text: Text) => Reading,
): (text: Text) => Reading {
  let last: { types: Types[Name]; read: (text: Text) => Reading } | undefined;
  return (text) => {
    const types = useStudio.getState()[name];
    if (last?.types !== types) last = { types, read: create(types) };
    return last.read(text);
  };
}
