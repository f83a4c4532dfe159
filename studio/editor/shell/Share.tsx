import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { notify } from '../notices/notices';
import { useStudio } from '../store';
import { strings } from '../strings';
import { examplePack } from '../workspace/examples';
import { ErrorBoundary } from './ErrorBoundary';
import { useShell } from './shell-state';

const ShareDialog = lazy(async () => ({ default: (await import('../share/ShareDialog')).ShareDialog }));

const close = (): void => useShell.setState({ dialog: undefined });

function ReportFailure(): ReactNode {
  useEffect(() => {
    if (useShell.getState().dialog === 'share')
      notify({ message: strings.notices.shareFailed, isError: true });
    close();
  }, []);
  return null;
}

/** Fetches the share dialog when it is first asked for. */
export function Share(): ReactNode {
  const isOpen = useShell((state) => state.dialog === 'share');
  const level = useStudio((state) => (isOpen ? state.level : undefined));
  return (
    level && (
      <ErrorBoundary fallback={<ReportFailure />}>
        <Suspense>
          <ShareDialog level={level} playerUrl={examplePack.playerUrl} isOpen onOpenChange={close} />
        </Suspense>
      </ErrorBoundary>
    )
  );
}
