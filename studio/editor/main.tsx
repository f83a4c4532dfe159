import './ui';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { listenForShortcuts } from './commands/keyboard';
import { followAppearance } from './shell/appearance';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { Studio } from './shell/Studio';
import { startEngine } from './workspace/start-engine';
import { startWorkspace } from './workspace/start-workspace';

followAppearance();
startWorkspace();
startEngine();
listenForShortcuts();

createRoot(document.getElementById('studio')!).render(
  <StrictMode>
    <ErrorBoundary>
      <Studio />
    </ErrorBoundary>
  </StrictMode>,
);
