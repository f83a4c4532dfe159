import type { Point } from '../../../engine/maths/geometry';
import { useStage } from '../stage-store';

type Place = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** Measures, in screen pixels, how far a pointer is from the spot of the level that it pressed, which a pan moves. */
export function travelFrom({ clientX: x, clientY: y }: Place): (pointer: Place) => Point {
  const { surface } = useStage.getState();
  const spot = surface?.clientToWorld({ x, y });
  return ({ clientX, clientY }) => {
    const from = surface && spot ? surface.worldToClient(spot) : { x, y };
    return { x: clientX - from.x, y: clientY - from.y };
  };
}
