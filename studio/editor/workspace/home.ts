// Where the pack lives: in this browser, or in the folder that `playproof studio` serves.
import type { ComponentType } from 'react';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { FOLDER_META } from '../../hosts/folder-protocol';
import type { DraftKeeper } from './keep-drafts';

/** Puts a pack's documents and plugins in their stores, and from then on saves them. */
export type OpenHome = () => DraftKeeper | Promise<DraftKeeper>;

/** How the shell speaks of a home that is not the browser. */
export interface Home {
  name: string;
  saveHelp(state: 'saved' | 'saving' | 'failed', file: string | undefined): string;
  /** In place of those about the browser's storage. */
  Banners: ComponentType;
}

/** Set if `playproof studio` served this page. */
export const folderId = (): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${FOLDER_META}"]`)?.content;

/** Unset if there is none, or this tab has switched to a pack in the browser. */
export function servedFolder(): OpenHome | undefined {
  const id = folderId();
  const isAway =
    !new URLSearchParams(location.search).has('token') && readPreference('pack', 'sessionStorage') !== null;
  if (id === undefined || isAway) return undefined;
  writePreference('pack', null, 'sessionStorage');
  return async () => (await import('../folder/open-folder')).openFolder(id);
}
