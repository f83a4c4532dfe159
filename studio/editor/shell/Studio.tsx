import { lazy, Suspense, useSyncExternalStore, type ReactNode } from 'react';
import { CommandPalette } from '../commands/CommandPalette';
import { Banners } from '../notices/Banners';
import { Toasts } from '../notices/Toasts';
import { useStudio } from '../store';
import { examplePack } from '../workspace/examples';
import { ErrorBoundary } from './ErrorBoundary';
import { FileDrop } from './FileDrop';
import { NarrowLayout, WideLayout } from './layouts';
import { useShell } from './shell-state';
import { TopBar } from './TopBar';
import './shell.css';

const ShareDialog = lazy(async () => ({ default: (await import('../share/ShareDialog')).ShareDialog }));

const wide = matchMedia('(min-width: 900px)');

function onWidthChange(listener: () => void): () => void {
  wide.addEventListener('change', listener);
  return () => wide.removeEventListener('change', listener);
}

function Share(): ReactNode {
  const isOpen = useShell((state) => state.dialog === 'share');
  const level = useStudio((state) => (isOpen ? state.level : undefined));
  const close = (): void => useShell.setState({ dialog: undefined });
  return (
    level && (
      <ErrorBoundary>
        <Suspense>
          <ShareDialog level={level} playerUrl={examplePack.playerUrl} isOpen onOpenChange={close} />
        </Suspense>
      </ErrorBoundary>
    )
  );
}

export function Studio(): ReactNode {
  const isWide = useSyncExternalStore(onWidthChange, () => wide.matches);
  return (
    <div className="studio">
      <TopBar />
      <Banners />
      {isWide ? <WideLayout /> : <NarrowLayout />}
      <Share />
      <CommandPalette />
      <Toasts />
      <FileDrop />
    </div>
  );
}
