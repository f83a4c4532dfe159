import './ui';
import { StrictMode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { createRoot } from 'react-dom/client';
import { language } from '../views/language';
import { listenForShortcuts } from './commands/keyboard';
import { startBuilder } from './kinds/level-engine';
import { resumeWorkbench } from './plugins/workbench';
import { followAppearance } from './shell/appearance';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { fetchPanes } from './shell/panes';
import { Studio } from './shell/Studio';
import { servedFolder } from './workspace/home';
import { startEngine } from './workspace/start-engine';
import { startWorkspace } from './workspace/start-workspace';

/** The first screen's downloads go first. */
const OFFLINE_AFTER_MS = 2000;

async function startStudio(root: HTMLElement): Promise<void> {
  followAppearance();
  fetchPanes();
  // `startEngine` reports a failure.
  startBuilder().catch(() => {});
  await startWorkspace();
  startEngine();
  resumeWorkbench();
  listenForShortcuts();
  createRoot(root).render(
    <StrictMode>
      <ErrorBoundary>
        <I18nProvider locale={language}>
          <Studio />
        </I18nProvider>
      </ErrorBoundary>
    </StrictMode>,
  );
  // A served folder's page names its folder, and is of no use without its server.
  if (import.meta.env.PROD && !servedFolder())
    setTimeout(
      () => import('./offline/keep-offline').then(({ keepOffline }) => keepOffline()).catch(() => {}),
      OFFLINE_AFTER_MS,
    );
}

const root = document.getElementById('studio')!;
if (new URLSearchParams(location.search).has('projector'))
  void import('./board/projector').then(({ startProjector }) => startProjector(root));
else void startStudio(root);
