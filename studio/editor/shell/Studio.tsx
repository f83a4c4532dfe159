import { Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { useTour } from '../help/tour-store';
import { Banners } from '../notices/Banners';
import { Toasts } from '../notices/Toasts';
import { usePlugins } from '../plugins/plugin-store';
import { Workbench } from '../plugins/workbench';
import { PluginOffer } from '../share/offer/PluginOffer';
import { deferred } from './deferred';
import { ErrorBoundary } from './ErrorBoundary';
import { FileDrop } from './FileDrop';
import { NarrowLayout, WideLayout } from './layouts';
import { catchLostFocus } from './next-panel';
import { Share } from './Share';
import { useShell } from './shell-state';
import { TopBar } from './TopBar';
import { useMedia } from './use-media';
import './shell.css';

const CommandPalette = deferred(() => import('../commands/CommandPalette'), 'CommandPalette');
const NewBoard = deferred(() => import('../board/NewBoard'), 'NewBoard');
const Generate = deferred(() => import('../generate/Generate'), 'Generate');
const Manager = deferred(() => import('../plugins/manager/Manager'), 'Manager');
const Tour = deferred(() => import('../help/Tour'), 'Tour');

/** If it crashes or cannot be fetched, the studio goes on without it. */
const Optional = ({ children }: { children: ReactNode }): ReactNode => (
  <ErrorBoundary fallback={<></>}>
    <Suspense>{children}</Suspense>
  </ErrorBoundary>
);

const NAMED_DIALOGS: Partial<Record<string, ComponentType>> = { 'new-board': NewBoard, generate: Generate };

function OpenDialog(): ReactNode {
  const dialog = useShell((shell) => shell.dialog);
  const Shown = typeof dialog === 'string' ? NAMED_DIALOGS[dialog] : dialog;
  useEffect(() => (dialog ? catchLostFocus : undefined), [dialog]);
  return (
    Shown && (
      <Optional>
        <Shown />
      </Optional>
    )
  );
}

function Panels(): ReactNode {
  const isWide = useMedia('(min-width: 900px)');
  const isTouring = useTour(({ at }) => at !== undefined);
  return (
    <>
      {isWide ? <WideLayout /> : <NarrowLayout />}
      {isTouring && (
        <Optional>
          <Tour />
        </Optional>
      )}
    </>
  );
}

export function Studio(): ReactNode {
  const isWritingPlugin = usePlugins(({ editing }) => editing !== undefined);
  const isManaging = usePlugins(({ isManagerOpen }) => isManagerOpen);
  const featureScreen = useShell(({ screen }) => screen);
  const Screen = isWritingPlugin ? Workbench : featureScreen;
  return (
    <div className="studio">
      {!Screen && (
        <ErrorBoundary>
          <TopBar />
        </ErrorBoundary>
      )}
      <Banners />
      {Screen ? (
        <ErrorBoundary>
          <Suspense>
            <Screen />
          </Suspense>
        </ErrorBoundary>
      ) : (
        <Panels />
      )}
      <Share />
      <PluginOffer />
      <OpenDialog />
      {isManaging && (
        <Optional>
          <Manager />
        </Optional>
      )}
      <Optional>
        <CommandPalette />
      </Optional>
      <Toasts />
      <FileDrop />
    </div>
  );
}
