import { Rewind, RotateCcw, RotateCcwSquare, RotateCwSquare, SunMoon, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { allowedBy } from '../../engine/level/levers';
import { useStudio } from '../store';
import { IconButton } from '../ui';
import { ControlButton } from './ControlButton';
import { useStage } from './stage-store';

function Rates(): ReactNode {
  const rates = useStage(({ status }) =>
    status?.fps ? `${Math.round(status.fps)} FPS · ${Math.round(status.ups)} UPS` : '',
  );
  return (
    <span className="stage-rates" title="Frames drawn, and engine updates, each second">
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
      <ControlButton control="retry" icon={RotateCcw} label="Retry" />
      <ControlButton control="rewind" icon={Rewind} label="Rewind" />
      {(flipScheme || turn !== 'never') && <span className="stage-divider" />}
      {flipScheme && <ControlButton control="scheme" icon={SunMoon} label="Scheme" />}
      {turn !== 'never' && (
        <>
          <ControlButton control="turnLeft" icon={RotateCcwSquare} label="Turn left" />
          <ControlButton control="turnRight" icon={RotateCwSquare} label="Turn right" />
        </>
      )}
      <span className="stage-spacer" />
      <Rates />
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label={muted ? 'Unmute' : 'Mute'}
        preventFocusOnPress
        onPress={() => useStage.getState().surface?.setMuted(!muted)}
      />
    </>
  );
}
