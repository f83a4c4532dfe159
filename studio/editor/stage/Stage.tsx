import { useEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { PluginBanner } from '../plugins/Missing';
import { RunOffers } from '../runs/RunNotices';
import { WhilePlaying } from '../runs/WhilePlaying';
import { useStudio } from '../store';
import { Camera } from './camera/Camera';
import { EditTools } from './EditTools';
import { dismissGhost } from './ghost';
import { HintLine } from './HintLine';
import { mountSurface } from './mount-surface';
import { EmptyStage, OutcomeBanner, StaleBanner } from './notices';
import { EditOverlay } from './overlay/EditOverlay';
import { PlayTools } from './PlayTools';
import { useStage } from './stage-store';
import { onDemand } from './tools/on-demand';
import './stage.css';

const Palette = onDemand(async () => (await import('./tools/Palette')).Palette);

function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || event.defaultPrevented) return;
  useStudio.getState().setPlaying(false);
  dismissGhost();
}

/** The open level in its window frame: to edit, to play, and to watch the solver's run on. */
export function Stage(): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const surface = useStage((stage) => stage.surface);
  const playing = useStudio((studio) => studio.playing);
  const stale = useStudio((studio) => studio.stale);
  const hasLevel = useStudio((studio) => studio.level !== undefined);
  const isEmpty = useStudio(({ level, stale, failure }) => !level && (stale || failure !== undefined));

  useEffect(() => mountSurface(host.current!), []);
  useEffect(() => {
    addEventListener('keydown', leaveOnEscape);
    return () => removeEventListener('keydown', leaveOnEscape);
  }, []);

  return (
    <div
      className="stage"
      data-playing={playing || undefined}
      data-stale={(stale && !playing) || undefined}
      data-empty={isEmpty || undefined}
    >
      <div className="stage-tools">{playing ? <PlayTools /> : <EditTools />}</div>
      <div className="stage-palette">{hasLevel && <Palette />}</div>
      <div className="stage-area">
        <div className="stage-host" ref={host} />
        {isEmpty && <EmptyStage />}
        {stale && hasLevel && !playing && <StaleBanner />}
        {!stale && <PluginBanner />}
        <RunOffers />
        <OutcomeBanner />
        <Camera />
      </div>
      <HintLine />
      {surface && !playing && createPortal(<EditOverlay surface={surface} />, surface.overlay)}
      {surface &&
        playing &&
        createPortal(
          <WhilePlaying>
            <EditOverlay surface={surface} />
          </WhilePlaying>,
          surface.overlay,
        )}
    </div>
  );
}
