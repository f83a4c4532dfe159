import './ui';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { listenForShortcuts } from './commands/keyboard';
import { resumeWorkbench } from './plugins/workbench';
import { followAppearance } from './shell/appearance';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { Studio } from './shell/Studio';
import { startEngine } from './workspace/start-engine';
import { startWorkspace } from './workspace/start-workspace';

async function startStudio(root: HTMLElement): Promise<void> {
  followAppearance();
  await startWorkspace();
  startEngine();
  resumeWorkbench();
  listenForShortcuts();
  createRoot(root).render(
    <StrictMode>
      <ErrorBoundary>
        <Studio />
      </ErrorBoundary>
    </StrictMode>,
  );
}

const root = document.getElementById('studio')!;
if (new URLSearchParams(location.search).has('projector'))
  void import('./board/projector').then(({ startProjector }) => startProjector(root));
else void startStudio(root);
