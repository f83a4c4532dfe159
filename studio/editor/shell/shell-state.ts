// The state of the chrome, which no document and no view of a level depends on.
import type { ComponentType } from 'react';
import { create } from 'zustand';
import type { Scheme } from '../../engine/level/document';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import type { Kind } from '../store';
import type { Home } from '../workspace/home';

export type PanelName = 'documents' | 'parts' | 'inspector' | 'json';

export interface ShellState {
  /** The tab in front. A wide screen has no tabs for the first two, and shows the inspector for them. */
  panel: PanelName;
  /** Whether a wide screen shows the inspector and the JSON at once. */
  showsBoth: boolean;
  /** The kind that the sidebar lists. Unset to follow the open document. */
  listed: Kind | undefined;
  dialog: 'palette' | 'share' | 'new-board' | 'generate' | ComponentType | undefined;
  /** Takes the place of the top bar and the panels. */
  screen: ComponentType | undefined;
  /** Unset to follow the system. */
  chosenAppearance: Scheme | undefined;
  /** Unset when the pack lives in this browser. */
  home?: Home;
  isSaving: boolean;
  /** The documents that storage refused. */
  unsaved: string[];
  startFailure: string | undefined;
}

export const useShell = create<ShellState>(() => ({
  panel: 'inspector',
  showsBoth: readPreference('shows-both') !== 'false',
  listed: undefined,
  dialog: undefined,
  screen: undefined,
  chosenAppearance: (['light', 'dark'] as const).find((scheme) => scheme === readPreference('appearance')),
  isSaving: false,
  unsaved: [],
  startFailure: undefined,
}));

export function showBoth(showsBoth: boolean): void {
  useShell.setState({ showsBoth });
  writePreference('shows-both', String(showsBoth));
}

export function showOnly(panel: PanelName): void {
  useShell.setState({ panel });
  showBoth(false);
}

export function chooseAppearance(chosenAppearance: Scheme | undefined): void {
  useShell.setState({ chosenAppearance });
  writePreference('appearance', chosenAppearance ?? null);
}
