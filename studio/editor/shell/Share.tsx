import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useKind } from '../kinds';
import { notify } from '../notices/notices';
import { useStudio } from '../store';
import { strings } from '../strings';
import { ErrorBoundary } from './ErrorBoundary';
import { useShell } from './shell-state';

const Dialog = lazy(async () => ({ default: (await import('../ui/Dialog')).Dialog }));

const close = (): void => useShell.setState({ dialog: undefined });

function ReportFailure(): ReactNode {
  useEffect(() => {
    if (useShell.getState().dialog === 'share')
      notify({ message: strings.notices.shareFailed, isError: true });
    close();
  }, []);
  return null;
}

/** Fetched when it is first asked for, and mounted only while it is open, so that no link is made on a keystroke. */
export function Share(): ReactNode {
  const isOpen = useShell((state) => state.dialog === 'share');
  const title = useStudio(({ kind }) => strings.kinds[kind].share);
  const isRead = useStudio(({ level, board, recipe }) => (level ?? board ?? recipe) !== undefined);
  const { Sharing } = useKind();
  return (
    isOpen &&
    isRead && (
      <ErrorBoundary fallback={<ReportFailure />}>
        <Suspense>
          <Dialog title={title} isOpen onOpenChange={close} width={520}>
            <Sharing />
          </Dialog>
        </Suspense>
      </ErrorBoundary>
    )
  );
}
