import { useEffect, useState, type ReactNode } from 'react';
import { PLAYER } from '../../../engine/level/physics';
import { clamp, sizeLabel, type Point, type Size } from '../../../engine/maths/geometry';
import type { PlayUpdate } from '../../../engine/runtime/protocol';
import { LevelThumbnail } from '../../sidebar/LevelThumbnail';
import { auditRuntime } from '../auditor';
import { strings } from '../strings';
import type { PictureProps } from './props';

/** Of a level that scrolls, the part that is in sight at the spawn, as if it were all. */
function firstScreen(update: PlayUpdate, view: Size): PlayUpdate {
  const { scene, current } = update;
  if (!scene?.scroll) return update;
  const left = clamp(scene.spawn.x - view.w / 2, 0, scene.window.w - view.w);
  const top = clamp(scene.spawn.y - view.h / 2, 0, scene.window.h - view.h);
  const moved = <At extends Point>(at: At): At => ({ ...at, x: at.x - left, y: at.y - top });
  const blocks = scene.blocks.map((block) => ({ ...block, rest: moved(block.rest) }));
  return {
    ...update,
    scene: { ...scene, window: view, scroll: undefined, blocks },
    current: { ...current, player: moved(current.player) },
  };
}

/** The top of a phone, at its true size. */
export function Phone({
  data: { scale, width, witness },
  level,
  isCurrent,
}: PictureProps<'narrow'>): ReactNode {
  const [spawn, setSpawn] = useState<PlayUpdate>();
  const h = Math.min(witness.window.h, level.scroll?.h ?? Infinity);
  useEffect(() => {
    let isWanted = isCurrent;
    if (isWanted)
      auditRuntime()
        .open(level, { window: { w: width, h } })
        .then(
          (update) => isWanted && setSpawn(firstScreen(update, { w: width, h })),
          () => isWanted && setSpawn(undefined),
        );
    return () => void (isWanted = false);
  }, [level, isCurrent, width, h]);
  const player = spawn?.current.player;
  return (
    <figure className="audit-picture audit-phone">
      <figcaption>
        {strings.phone(sizeLabel({ w: width, h }), scale, Math.round(PLAYER.w * scale))}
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
