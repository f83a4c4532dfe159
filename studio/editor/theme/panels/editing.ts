// What the panels work on: the text as it stands, which may hold values that the store's `recipe` refuses.
import { create } from 'zustand';
import { createLibrary, type WrittenColors } from '../../../engine/theme/document';
import type { Flaw } from '../../../engine/theme/flaw';
import { PaletteReader, type Written } from '../../../engine/theme/palette';
import { valueAt } from '../../../engine/document/pointer';
import { useStudio, type StudioState } from '../../store';
import { jsonIn } from '../../store/syntax';
import { localised } from '../../strings';
import {
  ancestorsOf,
  applyChange,
  isWorkable,
  merge,
  pointerIn,
  scopeOf,
  stackOf,
  type Change,
  type Scope,
  type StackLayer,
  type Subject,
  type Target,
  type Variant,
} from '../edits';

export interface Editing extends Subject {
  variant: Variant;
  stack: StackLayer[];
  palette: ReadonlyMap<string, Written<WrittenColors>>;
  colors: PaletteReader;
  /** The text cannot be worked on, and this is from before. */
  isBroken: boolean;
}

interface PanelState {
  /** The selected layer, while it is one that the text does not mention and so has no pointer. */
  inherited?: number;
  /** Whether a skin's shared layer is being changed for one side. Unset, it is if that side changes it already. */
  isSideOnly?: boolean;
}

export const usePanels = create<PanelState>(() => ({}));

useStudio.subscribe(({ selection, openKey, night, side }, before) => {
  if (
    selection !== before.selection ||
    openKey !== before.openKey ||
    night !== before.night ||
    side !== before.side
  )
    usePanels.setState({ inherited: undefined, isSideOnly: undefined });
});

export const isColors = (value: unknown): value is WrittenColors =>
  [value].flat().length > 0 && [value].flat().every((stop) => typeof stop === 'string');

export const readerOf = (
  { document }: Subject,
  palette: Editing['palette'],
  flaws: Flaw[] = [],
): PaletteReader =>
  new PaletteReader(palette, flaws, document.kind === 'skin' ? ['surface', 'trim'] : undefined);

function examine(subject: Subject, { night, side }: StudioState): Editing {
  const variant = subject.document.kind === 'skin' ? side : night ? 'night' : 'day';
  const written = merge(subject, variant).palette;
  if (variant === side)
    written.set('surface', { value: valueAt(subject.document, `/${side}/stops`) as string[] });
  const palette = new Map([...written].filter(([, { value }]) => isColors(value)));
  return {
    ...subject,
    variant,
    stack: stackOf(subject, variant),
    palette,
    colors: readerOf(subject, palette),
    isBroken: false,
  };
}

let last: { inputs: unknown[]; editing: Editing | undefined } | undefined;

/** A selector for the store. It is worked out once for each state of the text. */
export function editingOf(state: StudioState): Editing | undefined {
  const { openKey, text, library, layerTypes: types, night, side } = state;
  const inputs = [openKey, text, library, types, night, side];
  if (last?.inputs.every((input, at) => input === inputs[at])) return last.editing;
  const document = jsonIn(text);
  const earlier = last?.inputs[0] === openKey ? last.editing : undefined;
  const editing =
    isWorkable(document) && types.length > 0
      ? examine({ document, library: createLibrary(library), types }, state)
      : earlier && { ...earlier, isBroken: true };
  last = { inputs, editing };
  return editing;
}

/** For an event in a panel, which is in use only while there is something to edit. */
export const editingNow = (): Editing => editingOf(useStudio.getState())!;

export function selectedIn(
  state: StudioState,
  inherited = usePanels.getState().inherited,
): StackLayer | undefined {
  const { selection } = state;
  const editing = editingOf(state);
  if (!editing || selection === undefined) return editing?.stack[inherited ?? -1];
  // An override for the other time or side still names its layer.
  const id = valueAt(editing.document, `${selection}/id`);
  return (
    editing.stack.find(({ pointers }) => pointers.includes(selection)) ??
    editing.stack.find(({ value }) => id !== undefined && value.id === id)
  );
}

export function useSelectedIndex(): number | undefined {
  const inherited = usePanels((panels) => panels.inherited);
  return useStudio((state) => selectedIn(state, inherited)?.index);
}

export function selectLayer(layer: StackLayer | undefined): void {
  useStudio.getState().select(layer?.pointers[0]);
  usePanels.setState({ inherited: layer?.pointers.length === 0 ? layer.index : undefined });
}

/** Where a change goes that is not to a layer. */
export const scopeIn = ({ variant }: Editing): Scope => (variant === 'night' ? '/night' : '');

export function targetOf(editing: Editing, layer: StackLayer, isSideOnly?: boolean): Target {
  const { variant } = editing;
  const { index, home = '' } = layer;
  if (variant === 'day' || variant === 'night') return { variant, index, scope: scopeIn(editing) };
  const isNarrow = scopeOf(home) !== '' || (isSideOnly ?? pointerIn(layer, `/${variant}`) !== undefined);
  return { variant, index, scope: isNarrow ? `/${variant}` : '' };
}

export const selectedTarget = (): Target =>
  targetOf(editingNow(), selectedIn(useStudio.getState())!, usePanels.getState().isSideOnly);

/** A layer keeps its seed wherever it goes, so this follows it through a move. */
export function keysOf(stack: readonly StackLayer[]): string[] {
  const counts = new Map<string, number>();
  return stack.map(({ value, seed }) => {
    const key = `${value.type} ${seed}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key} ${counts.get(key)}`;
  });
}

/** One undo entry. The solo stays with its layer. */
export function commit(change: Change, group?: string): void {
  const { text, setText, solo, setSolo } = useStudio.getState();
  const before = editingNow();
  const changed = applyChange(text, change);
  if (changed === text) return;
  setText(changed, { select: change.select, group });
  if (solo === undefined) return;
  const { stack } = editingNow();
  const index = keysOf(stack).indexOf(keysOf(before.stack)[solo]);
  setSolo(index >= 0 ? index : stack.length === before.stack.length ? solo : undefined);
}

/** For a change that leaves the selected layer selected, though it may gain or lose its override. */
export function keepingSelection(act: () => void): void {
  const [index, { isSideOnly }] = [selectedIn(useStudio.getState())?.index, usePanels.getState()];
  act();
  if (index === undefined) return;
  const state = useStudio.getState();
  if (!selectedIn(state) || state.selection === undefined) selectLayer(editingNow().stack[index]);
  usePanels.setState({ isSideOnly });
}

export const nameOf = ({ types }: Subject, { value }: StackLayer): string =>
  String(value.id ?? types.find(({ key }) => key === value.type)?.title ?? value.type);

export function baseNameOf(subject: Subject): string {
  const base = ancestorsOf(subject).at(-1);
  return localised(base?.name) ?? base?.id ?? '';
}
