import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismissGhost } from '../../stage/ghost';
import { useStage, type GuestRun } from '../../stage/stage-store';
import { Button } from '../../ui';
import { strings } from '../strings';
import { watchRun } from '../watch';

export function WatchButton({ run }: { run: GuestRun }): ReactNode {
  const isWatched = useStage(({ guest }) => guest?.witness === run.witness && guest.name === run.name);
  return (
    <Button
      icon={isWatched ? Square : Play}
      className="audit-watch"
      aria-label={(isWatched ? strings.stopRun : strings.watchRun)(run.name)}
      onPress={() => (isWatched ? dismissGhost() : watchRun(run))}
    >
      {isWatched ? strings.stop : strings.watch}
    </Button>
  );
}
