import { useEffect, useState, type ReactNode } from 'react';
import { PLAYER } from '../../../engine/level/physics';
import { sizeLabel } from '../../../engine/maths/geometry';
import type { PlayUpdate } from '../../../engine/runtime/protocol';
import { LevelThumbnail } from '../../sidebar/LevelThumbnail';
import { auditRuntime } from '../auditor';
import type { PictureProps } from './props';

/** The top of a phone, at its true size. */
export function Phone({
  data: { scale, width, witness },
  level,
  isCurrent,
}: PictureProps<'narrow'>): ReactNode {
  const [spawn, setSpawn] = useState<PlayUpdate>();
  const { h } = witness.window;
  useEffect(() => {
    let isWanted = isCurrent;
    if (isWanted)
      auditRuntime()
        .open(level, { window: { w: width, h } })
        .then(
          (update) => isWanted && setSpawn(update),
          () => isWanted && setSpawn(undefined),
        );
    return () => void (isWanted = false);
  }, [level, isCurrent, width, h]);
  const player = spawn?.current.player;
  return (
    <figure className="audit-picture audit-phone">
      <figcaption>
        {sizeLabel({ w: width, h })} at <b>×{scale}</b>. The player is {Math.round(PLAYER.w * scale)} px wide.
      </figcaption>
      <div className="audit-phone-body">
        <div style={{ width: width * scale, aspectRatio: width / h }}>
          <LevelThumbnail summary={spawn && { picture: { spawn } }} thinnest={1 / 200}>
            {player && (
              <rect
                className="audit-player"
                x={player.x - PLAYER.w / 2}
                y={player.y - PLAYER.h / 2}
                width={PLAYER.w}
                height={PLAYER.h}
                rx={7}
              />
            )}
          </LevelThumbnail>
        </div>
      </div>
    </figure>
  );
}
