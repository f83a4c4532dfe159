import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismissGhost } from '../../stage/ghost';
import { useStage, type GuestRun } from '../../stage/stage-store';
import { Button } from '../../ui';
import { watchRun } from '../watch';

export function WatchButton({ run }: { run: GuestRun }): ReactNode {
  const isWatched = useStage(({ guest }) => guest?.witness === run.witness && guest.name === run.name);
  return (
    <Button
      icon={isWatched ? Square : Play}
      className="audit-watch"
      aria-label={`${isWatched ? 'Stop' : 'Watch'} the ${run.name}`}
      onPress={() => (isWatched ? dismissGhost() : watchRun(run))}
    >
      {isWatched ? 'Stop' : 'Watch'}
    </Button>
  );
}
