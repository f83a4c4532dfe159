import { lazy, Suspense, type ReactNode } from 'react';
import { CommandPalette } from '../commands/CommandPalette';
import { Banners } from '../notices/Banners';
import { Toasts } from '../notices/Toasts';
import { usePlugins } from '../plugins/plugin-store';
import { Workbench } from '../plugins/workbench';
import { PluginOffer } from '../share/offer/PluginOffer';
import { ErrorBoundary } from './ErrorBoundary';
import { FileDrop } from './FileDrop';
import { NarrowLayout, WideLayout } from './layouts';
import { Share } from './Share';
import { useShell } from './shell-state';
import { TopBar } from './TopBar';
import { useMedia } from './use-media';
import './shell.css';

const NewBoard = lazy(async () => ({ default: (await import('../board/NewBoard')).NewBoard }));
const Generate = lazy(async () => ({ default: (await import('../generate/Generate')).Generate }));
const Manager = lazy(async () => ({ default: (await import('../plugins/manager/Manager')).Manager }));

export function Studio(): ReactNode {
  const isWide = useMedia('(min-width: 900px)');
  const isMakingBoard = useShell(({ dialog }) => dialog === 'new-board');
  const isGenerating = useShell(({ dialog }) => dialog === 'generate');
  const isWritingPlugin = usePlugins(({ editing }) => editing !== undefined);
  const isManaging = usePlugins(({ isManagerOpen }) => isManagerOpen);
  const Screen = useShell(({ screen }) => screen);
  const Dialog = useShell(({ dialog }) => (typeof dialog === 'string' ? undefined : dialog));
  return (
    <div className="studio">
      {!isWritingPlugin && !Screen && <TopBar />}
      <Banners />
      {isWritingPlugin ? (
        <Suspense>
          <Workbench />
        </Suspense>
      ) : Screen ? (
        <ErrorBoundary>
          <Screen />
        </ErrorBoundary>
      ) : isWide ? (
        <WideLayout />
      ) : (
        <NarrowLayout />
      )}
      <Share />
      <PluginOffer />
      <ErrorBoundary key={String(isMakingBoard)} fallback={<></>}>
        <Suspense>{isMakingBoard && <NewBoard />}</Suspense>
      </ErrorBoundary>
      <ErrorBoundary key={`generate ${isGenerating}`} fallback={<></>}>
        <Suspense>{isGenerating && <Generate />}</Suspense>
      </ErrorBoundary>
      <ErrorBoundary key={`plugins ${isManaging}`} fallback={<></>}>
        <Suspense>{isManaging && <Manager />}</Suspense>
      </ErrorBoundary>
      {Dialog && (
        <ErrorBoundary fallback={<></>}>
          <Dialog />
        </ErrorBoundary>
      )}
      <CommandPalette />
      <Toasts />
      <FileDrop />
    </div>
  );
}
