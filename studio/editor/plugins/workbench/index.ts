// All that the rest of the studio needs of the workbench. The workbench itself is fetched when it is first used.
import { lazy } from 'react';

export { resumeWorkbench } from './resume';

export const TEMPLATES = ['layer', 'mechanic', 'ruleset'] as const;
export type Template = (typeof TEMPLATES)[number];

/** Covers the studio. Show it, inside a `Suspense`, while `usePlugins.editing` is set. */
export const Workbench = lazy(() => import('./Workbench'));

/** Adds a working plugin and its sample document to the workspace, and opens it in the workbench. */
export const newPlugin = async (template: Template): Promise<void> =>
  (await import('./new-plugin')).newPlugin(template);
