import { Rewind, RotateCcw, RotateCcwSquare, RotateCwSquare, SunMoon, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { allowedBy } from '../../engine/level/levers';
import { PlayFromButton } from '../runs/PlayFromButton';
import { strings } from '../runs/strings';
import { useStudio } from '../store';
import { IconButton } from '../ui';
import { ControlButton } from './ControlButton';
import { useStage } from './stage-store';

function Rates(): ReactNode {
  const rates = useStage(({ status }) =>
    status?.fps ? strings.play.rates(Math.round(status.fps), Math.round(status.ups)) : '',
  );
  return (
    <span className="stage-rates" title={strings.play.ratesHelp}>
      {rates}
    </span>
  );
}

export function PlayTools(): ReactNode {
  const level = useStudio((studio) => studio.level);
  const muted = useStage(({ status }) => status?.muted ?? false);
  if (!level) return null;
  const { flipScheme, turn } = allowedBy(level);
  return (
    <>
      <ControlButton control="retry" icon={RotateCcw} label={strings.play.retry} />
      <ControlButton control="rewind" icon={Rewind} label={strings.play.rewind} />
      <PlayFromButton />
      {(flipScheme || turn !== 'never') && <span className="stage-divider" />}
      {flipScheme && <ControlButton control="scheme" icon={SunMoon} label={strings.play.scheme} />}
      {turn !== 'never' && (
        <>
          <ControlButton control="turnLeft" icon={RotateCcwSquare} label={strings.play.turnLeft} />
          <ControlButton control="turnRight" icon={RotateCwSquare} label={strings.play.turnRight} />
        </>
      )}
      <span className="stage-spacer" />
      <Rates />
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label={muted ? strings.play.unmute : strings.play.mute}
        preventFocusOnPress
        onPress={() => useStage.getState().surface?.setMuted(!muted)}
      />
    </>
  );
}
