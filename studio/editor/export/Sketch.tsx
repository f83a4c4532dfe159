// The level at the chosen size. It is drawn from the Tiled export, so it shows just the blocks that are written.
import { useCallback, useState, type ReactNode } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import type { Size } from '../../engine/maths/geometry';
import { useTask, type Work } from '../share/use-task';
import { runExporter } from './run-exporter';
import { strings } from './strings';
import { sized } from './WindowField';

interface Drawn {
  size: Size;
  backgroundcolor: string;
  layers: { id: number; color: string; objects: DrawnObject[] }[];
}

interface DrawnObject {
  id: number;
  x: number;
  y: number;
  width: number;
  height: number;
  point?: true;
}

const SPAWN_RADIUS = 11;

const shapeOf = ({ id, x, y, width, height, point }: DrawnObject): ReactNode =>
  point ? (
    <circle key={id} cx={x + SPAWN_RADIUS} cy={y + 1.7 * SPAWN_RADIUS} r={SPAWN_RADIUS} />
  ) : (
    <rect key={id} {...{ x, y, width, height }} />
  );

export function Sketch({ level, window }: { level: LevelDocument; window: Size }): ReactNode {
  const work = useCallback<Work<Drawn>>(
    async ({ signal }) => {
      const [{ contents }] = await runExporter(
        { exporter: { key: 'tiled' }, document: level, window },
        signal,
      );
      return { ...(JSON.parse(contents as string) as Drawn), size: window };
    },
    [level, window],
  );
  const task = useTask(work);
  // The last one stays while the next is made.
  const [drawn, setDrawn] = useState<Drawn>();
  if (task.status === 'done' && task.result !== drawn) setDrawn(task.result);
  return (
    <div className="export-sketch">
      {drawn && (
        <svg
          viewBox={`0 0 ${drawn.size.w} ${drawn.size.h}`}
          role="img"
          aria-label={strings.sketch(sized(drawn.size))}
        >
          <svg width={drawn.size.w} height={drawn.size.h}>
            <rect width="100%" height="100%" fill={drawn.backgroundcolor} />
            {drawn.layers.map(({ id, color, objects }) => (
              <g key={id} fill={color} stroke={color}>
                {objects.map(shapeOf)}
              </g>
            ))}
          </svg>
        </svg>
      )}
    </div>
  );
}
