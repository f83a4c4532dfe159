// What a tool would do at a point, over a drawn rectangle, or by the selection. One plan is both shown and carried out.
import type { JsonEdit } from '../../../../engine/document/edit';
import type { Anchor, LevelDocument, Quarter } from '../../../../engine/level/document';
import { frameSize, toFrame, toWorld } from '../../../../engine/level/frame';
import type { Outline } from '../../../../engine/level/outline';
import { PLAYER } from '../../../../engine/level/physics';
import {
  centreOf,
  clamp,
  overlaps,
  type Point,
  type Rect,
  type Size,
} from '../../../../engine/maths/geometry';
import type { MechanicInfo } from '../../../../engine/registry/registry';
import { addStep, type Addition } from '../../gestures/add';
import { proposeStep, proposeStepAt, restOfAddition } from '../../gestures/propose';
import { isRegion, restOf, targetsOf, type Target } from '../../gestures/target';
import { strings } from '../strings';
import { extraKeys, firstValue, type Tool } from '../tools';
import { addExtra, nextExtraPointer } from './extras';
import { leverFor } from './levers';
import { mechanicOn, mechanicsOn, putMechanic, removeMechanic, takes } from './mechanics';
import { anchorAgainstSides, usualAnchor } from './pins';

/** A level as it is being looked at. Points and rectangles are in the frame of `quarter`, in this `window`. */
export interface Site {
  level: LevelDocument;
  outline: Outline;
  mechanics: readonly MechanicInfo[];
  window: Size;
  quarter: Quarter;
}

export interface Plan {
  /** None, if the tool can do nothing here. `label` then says why. */
  edits: JsonEdit[];
  label: string;
  /** Told to a screen reader afterwards. */
  done?: string;
  /** What to select afterwards, or null for nothing. */
  select?: string | null;
  /** The block that it adds. */
  adds?: Rect;
  /** The block that it changes, or stands something on. */
  host?: Rect;
}

/** A strip, such as spikes, takes about this share of a step, which leaves room to land. */
const STRIP_SHARE = 1 / 5;
const STRIP_UNIT = 8;
const ELBOW_ROOM = 16;

export const rectOn = ({ window, quarter }: Site, target: Target): Rect =>
  toFrame(restOf(target, window), window, quarter);

const refused = (label: string, host?: Rect): Plan => ({ edits: [], label, host });

const isPlatform = ({ kind }: Target): boolean => kind === 'step' || kind === 'start';

function keptInside({ window, quarter }: Site, { x, y, w, h }: Rect): Rect {
  const frame = frameSize(window, quarter);
  return {
    x: clamp(Math.round(x), 0, Math.max(0, frame.w - w)),
    y: clamp(Math.round(y), 0, Math.max(0, frame.h - h)),
    w,
    h,
  };
}

function blockLabel({ title, block, mechanic }: Tool): string {
  if (!mechanic || mechanic.blockSize) return title;
  return block!.kind === 'solid' ? strings.plan.platform(title) : strings.plan.block(block!.title, title);
}

/** A new extra on `rect`. Where it touches no side of the window it is pinned as `like` is, or else as a step would be. */
export function planBlock(site: Site, tool: Tool, rect: Rect, like?: Anchor): Plan {
  const { level, window, quarter } = site;
  const anchor = anchorAgainstSides(toWorld(rect, window, quarter), window, like ?? usualAnchor(quarter));
  return {
    edits: [
      ...addExtra(level, { kind: tool.block!.kind, rect: anchor, ...extraKeys(tool, window) }),
      ...leverFor(level, tool),
    ],
    label: blockLabel(tool),
    done: strings.done.placed(blockLabel(tool)),
    select: nextExtraPointer(level),
    adds: rect,
  };
}

function planStep({ level, window, quarter }: Site, addition: Addition | undefined, whyNot: string): Plan {
  if (!addition) return refused(whyNot);
  const label = strings.plan.step(addition.slot.index + 1);
  return {
    edits: addStep(level, addition),
    label,
    done: strings.done.placed(label),
    select: addition.slot.pointer,
    adds: toFrame(restOfAddition(level, addition, window), window, quarter),
  };
}

function has({ level }: Site, { mechanic, choice }: Tool, target: Target): boolean {
  const value = mechanicOn(level, target, mechanic!.key);
  return value !== undefined && (choice === undefined || choice === value);
}

function planPut(site: Site, tool: Tool, targets: readonly Target[]): Plan {
  const names = targets.map(({ name }) => name).join(', ');
  const value = firstValue(tool, site.window);
  return {
    edits: [
      ...targets.flatMap((target) => putMechanic(target, tool.mechanic!.key, value)),
      ...leverFor(site.level, tool),
    ],
    label: strings.plan.put(tool.title, names),
    done: strings.done.put(tool.title, names),
    select: targets.length === 1 ? targets[0].pointer : undefined,
    host: rectOn(site, targets[0]),
  };
}

function planTakeOff(site: Site, { key, title }: MechanicInfo, targets: readonly Target[]): Plan {
  const names = targets.map(({ name }) => name).join(', ');
  return {
    edits: targets.flatMap((target) => removeMechanic(target, key)),
    label: strings.plan.takeOff(title, names),
    done: strings.done.takenOff(title, names),
    host: rectOn(site, targets[0]),
  };
}

/** Takes off the mechanic with `key`, or else the last. An extra that has none goes itself. */
export function planErase(site: Site, target: Target | undefined, key?: string): Plan {
  if (!target) return refused(strings.refusal.nothingToErase);
  const present = mechanicsOn(site.level, target, site.mechanics);
  const mechanic = present.find((each) => each.key === key) ?? present.at(-1);
  if (mechanic) return planTakeOff(site, mechanic, [target]);
  const host = rectOn(site, target);
  if (target.kind !== 'extra') return refused(strings.refusal.nothingToErase, host);
  return {
    edits: [{ op: 'remove', pointer: target.pointer }],
    label: strings.plan.remove(target.name),
    done: strings.done.removed(target.name),
    select: null,
    host,
  };
}

/** Stands a block on top of another, as near to `x` as it fits. */
function planStanding(site: Site, tool: Tool, target: Target, x: number): Plan {
  const host = rectOn(site, target);
  const { size } = tool.block!;
  const share = Math.max(2, Math.round((host.w * STRIP_SHARE) / STRIP_UNIT)) * STRIP_UNIT;
  const w = size.w >= 3 * size.h ? Math.min(size.w, share) : size.w;
  const left = w > host.w ? centreOf(host).x - w / 2 : clamp(x - w / 2, host.x, host.x + host.w - w);
  const rect = keptInside(site, { x: left, y: host.y - size.h, w, h: size.h });
  return { ...planBlock(site, tool, rect, target.anchor), host };
}

const isOwnBlock = ({ mechanic, block }: Tool): boolean =>
  block !== undefined && (!mechanic || mechanic.key === block.kind);

/** A start on the floor is held by the player, on whom nothing can stand. */
const canBear = ({ level }: Site, target: Target): boolean =>
  target.kind === 'step' ||
  (target.kind === 'start' ? Boolean(level.start.up) : target.extraKind === 'solid');

/** `under` is the block at the point, and `snap` moves a new block into line with the others. */
export function planAt(
  site: Site,
  tool: Tool,
  point: Point,
  under?: Target,
  snap = (rect: Rect): Rect => rect,
): Plan {
  const { level, outline, window, quarter } = site;
  const { mechanic, block, title } = tool;
  if (tool.id === 'eraser') return planErase(site, under);
  if (tool.id === 'step')
    return planStep(
      site,
      proposeStepAt(level, outline, point, quarter, window),
      strings.refusal.noUprightPath,
    );
  if (under && mechanic && takes(under, mechanic))
    return has(site, tool, under)
      ? refused(strings.refusal.has(under.name, title), rectOn(site, under))
      : planPut(site, tool, [under]);
  if (under && isOwnBlock(tool) && canBear(site, under)) return planStanding(site, tool, under, point.x);
  if (!block || (under && !isOwnBlock(tool) && !isRegion(under)))
    return refused(
      strings.refusal.cannotTake(under?.name ?? strings.tools.solid.title, title),
      under && rectOn(site, under),
    );
  const { w, h } = block.size;
  return planBlock(site, tool, keptInside(site, snap({ x: point.x - w / 2, y: point.y - h / 2, w, h })));
}

/** The nearest place by `target` that is clear of every block, and of the room to jump from each platform. */
function clearPlaceBy(site: Site, target: Target, { w, h }: Size): Rect {
  const host = rectOn(site, target);
  const taken = targetsOf(site.level)
    .filter((other) => !isRegion(other))
    .map((other) => {
      const rect = rectOn(site, other);
      const above = isPlatform(other) ? 3 * PLAYER.h : ELBOW_ROOM;
      return {
        x: rect.x - ELBOW_ROOM,
        y: rect.y - above,
        w: rect.w + 2 * ELBOW_ROOM,
        h: rect.h + above + ELBOW_ROOM,
      };
    });
  const { x, y } = centreOf(host);
  const offsets = [0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6].map((count) => count * 40);
  const places = offsets
    .flatMap((dy) => offsets.map((dx) => ({ dx, dy })))
    .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy))
    .map(({ dx, dy }) => keptInside(site, { x: x + dx - w / 2, y: y + dy - h / 2, w, h }));
  return places.find((place) => !taken.some((other) => overlaps(place, other))) ?? places[0];
}

export const planBeside = (site: Site, tool: Tool, target: Target): Plan =>
  planBlock(site, tool, clearPlaceBy(site, target, tool.block!.size), target.anchor);

/** With no pointer: acts on the selection, or else on the last platform. A mechanic that all of it has comes off. */
export function planBySelection(site: Site, tool: Tool, selected: readonly Target[]): Plan {
  const { level, outline } = site;
  const { mechanic, block } = tool;
  if (tool.id === 'eraser') return planErase(site, selected[0]);
  const last = targetsOf(level).findLast(isPlatform)!;
  const chosen = selected.length > 0 ? selected : [last];
  const [first] = chosen;
  if (tool.id === 'step') {
    const after = chosen.find(isPlatform) ?? last;
    return planStep(site, proposeStep(level, outline, after.pointer), strings.refusal.noRoomForStep);
  }
  const takers = mechanic ? chosen.filter((target) => takes(target, mechanic)) : [];
  const lacking = takers.filter((target) => !has(site, tool, target));
  if (lacking.length > 0) return planPut(site, tool, lacking);
  if (takers.length > 0) return planTakeOff(site, mechanic!, takers);
  if (!block || !isOwnBlock(tool)) return refused(strings.refusal.cannotTake(first.name, tool.title));
  if (!mechanic || first.kind !== 'step') return planBeside(site, tool, first);
  // At the far end, clear of the landing, and of a goal or an orb in the middle.
  return planStanding(site, tool, first, first.laid!.direction * Number.MAX_SAFE_INTEGER);
}
