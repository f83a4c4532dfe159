import { ShapeUtils, Vector2, type BufferGeometry } from 'three';
import type { BoardLayout, Station } from '../../../engine/board/layout';
import {
  cupProfile,
  normalsAlong,
  RIM_PROFILES,
  TILE_RIM_PROFILES,
  type Profile,
  type RimPart,
} from '../../../engine/board/profile';
import { MeshBuilder } from './mesh-builder';

const CUP_STEPS = 28;
/** Below this, the frame is a wall, and the texture is folded down it. */
const WALL_TOP = -3;

/** Carries a profile round a clockwise loop. Returns the normals. */
function sweep(
  mesh: MeshBuilder,
  loop: readonly Station[],
  profile: Profile,
  slopes: Profile,
  hasWall = false,
): number[] {
  const [first, normals] = [mesh.count, [] as number[]];
  loop.forEach(({ x, y, outX, outY }, station) => {
    profile.forEach(([offset, height], at) => {
      const read = offset + (hasWall ? Math.min(0, height - WALL_TOP) : 0);
      mesh.add(x + outX * offset, y + outY * offset, height, x + outX * read, y + outY * read);
      normals.push(outX * slopes[at][0], slopes[at][1], outY * slopes[at][0]);
    });
    const [row, nextRow] = [station, (station + 1) % loop.length].map(
      (each) => first + each * profile.length,
    );
    mesh.join(row, nextRow, profile.length);
  });
  return normals;
}

export function rimGeometry(layout: BoardLayout, part: RimPart): BufferGeometry {
  const profiles: Partial<Record<RimPart, Profile>> =
    layout.form === 'cups' ? RIM_PROFILES : TILE_RIM_PROFILES;
  const [mesh, profile] = [new MeshBuilder(), profiles[part]];
  if (!profile) return mesh.build([]);
  return mesh.build(sweep(mesh, layout.outline(0), profile, normalsAlong(profile), part === 'frame'));
}

/** The flat top, with a cup for each cell unless it is for tiles. */
export function fieldGeometry(layout: BoardLayout): BufferGeometry {
  const mesh = new MeshBuilder();
  const profile = cupProfile(layout.cupRadius);
  const slopes: Profile = [[0, 1], ...normalsAlong(profile).slice(1, -1), [0, 1]];
  const spokes = Array.from({ length: CUP_STEPS }, (_, step) => {
    const angle = ((step + 0.3) / CUP_STEPS) * 2 * Math.PI;
    return { outX: Math.cos(angle), outY: Math.sin(angle) };
  });
  const cups = (layout.form === 'cups' ? layout.cells : []).map((cell) =>
    spokes.map((spoke) => ({ ...layout.centreOf(cell), ...spoke })),
  );

  const edge = layout.outline(1).map(({ x, y }) => new Vector2(x, y));
  const holes = cups.map((loop) =>
    loop.map(({ x, y, outX, outY }) => new Vector2(x + outX * layout.cupRadius, y + outY * layout.cupRadius)),
  );
  const flat = [...edge, ...holes.flat()];
  for (const { x, y } of flat) mesh.add(x, y, 0);
  for (const [a, b, c] of ShapeUtils.triangulateShape(edge, holes)) mesh.indices.push(a, c, b);

  return mesh.build(
    [flat.flatMap(() => [0, 1, 0]), ...cups.map((loop) => sweep(mesh, loop, profile, slopes))].flat(),
  );
}
