// Using a tool on the open level: from a place on the screen, or from the keyboard.
import type { JsonEdit } from '../../../engine/document/edit';
import type { LevelDocument } from '../../../engine/level/document';
import { frameSize, toFrame } from '../../../engine/level/frame';
import { PLATFORM_THICKNESS } from '../../../engine/level/path';
import { overlaps, type Point } from '../../../engine/maths/geometry';
import { useStudio } from '../../store';
import { isRegion, targetAt, targetsAmong, targetsOf, type Target } from '../gestures/target';
import { dismissGhost } from '../ghost';
import { editableLevel } from '../overlay/commands';
import { grown } from '../overlay/viewpoint';
import { notify, useStage } from '../stage-store';
import {
  planAt,
  planBeside,
  planBlock,
  planBySelection,
  planErase,
  rectOn,
  type Plan,
  type Site,
} from './edits/plans';
import { rectBetween, snapPoint, snapRect, type Sides } from './snap-to-sides';
import { useTools } from './tool-store';
import type { Tool } from './tools';

/** In screen pixels. */
const SNAP_TOLERANCE = 5;
const AIM_SLACK = { mouse: 7, touch: 14 };

export type Aim = Pick<PointerEvent, 'clientX' | 'clientY' | 'ctrlKey' | 'metaKey' | 'pointerType'>;

function siteOf(level: LevelDocument | undefined): Site | undefined {
  const { outline, mechanics } = useStudio.getState();
  const { status } = useStage.getState();
  if (!level || !outline || !status || status.mode === 'watching') return undefined;
  return { level, outline, mechanics, window: status.window, quarter: status.quarter };
}

const scaleNow = (): number => useStage.getState().status!.scale;

/** In the frame that is upright on the stage. */
export function pointOf({ clientX, clientY }: Pick<Aim, 'clientX' | 'clientY'>): Point {
  const surface = useStage.getState().surface!;
  const { window, quarter } = surface.status;
  const world = surface.clientToWorld({ x: clientX, y: clientY });
  const { x, y } = toFrame({ ...world, w: 0, h: 0 }, window, quarter);
  return { x, y };
}

const sidesFor = (site: Site, { ctrlKey, metaKey }: Aim): Sides => ({
  frame: frameSize(site.window, site.quarter),
  others: targetsOf(site.level).map((target) => rectOn(site, target)),
  tolerance: ctrlKey || metaKey ? 0 : SNAP_TOLERANCE / scaleNow(),
});

/** The smallest block at the pointer. A goal stands for its platform, and so does whatever that carries. */
function blockUnder(site: Site, aim: Aim): { target?: Target; carried?: string } {
  const surface = useStage.getState().surface!;
  const slack = (aim.pointerType === 'touch' ? AIM_SLACK.touch : AIM_SLACK.mouse) / scaleNow();
  const spot = grown({ ...pointOf(aim), w: 0, h: 0 }, slack);
  const targets = targetsOf(site.level).filter(({ standsOn }) => !standsOn);
  const [own] = targets
    .filter((target) => overlaps(spot, rectOn(site, target)))
    .sort((a, b) => a.rect.w * a.rect.h - b.rect.w * b.rect.h);
  if (own && !isRegion(own)) return { target: own };
  const drawn = surface.status.scene?.blocks[surface.blockAt({ x: aim.clientX, y: aim.clientY }) ?? -1];
  return { target: targetAt(targets, drawn?.pointer) ?? own, carried: drawn?.kind };
}

/** Undefined while the pointer is off the level. */
export function planUnder(level: LevelDocument | undefined, tool: Tool, aim: Aim): Plan | undefined {
  const site = siteOf(level);
  if (!site) return undefined;
  if (tool.id === 'eraser') {
    const chip = document.elementFromPoint(aim.clientX, aim.clientY)?.closest<HTMLElement>('[data-erases]');
    if (chip) return planErase(site, targetAt(targetsOf(site.level), chip.dataset.from), chip.dataset.erases);
  }
  const point = pointOf(aim);
  const inSight = toFrame(useStage.getState().status!.visible, site.window, site.quarter);
  if (!overlaps(grown({ ...point, w: 0, h: 0 }, AIM_SLACK.touch / scaleNow()), inSight)) return undefined;
  const { target, carried } = blockUnder(site, aim);
  if (tool.id === 'eraser') return planErase(site, target, carried);
  return planAt(site, tool, point, target, (rect) => snapRect(rect, sidesFor(site, aim)));
}

/** A block drawn from `corner` to the pointer. */
export function planDrawn(
  level: LevelDocument | undefined,
  tool: Tool,
  corner: Point,
  aim: Aim,
): Plan | undefined {
  const site = siteOf(level);
  if (!site) return undefined;
  const sides = sidesFor(site, aim);
  const [from, to] = [corner, pointOf(aim)].map((point) => snapPoint(point, sides));
  return planBlock(site, tool, rectBetween(from, to, PLATFORM_THICKNESS, sides.frame));
}

/** Gives the keys to the level, so that the arrows move what is selected. */
export function focusLevel(): void {
  const { surface } = useStage.getState();
  surface?.overlay.querySelector<HTMLElement>('.stage-overlay')?.focus({ preventScroll: true });
}

/** As one entry in the history. Returns whether there was anything to do. */
export function carryOut(plan: Plan | undefined): boolean {
  if (!plan) return false;
  if (plan.edits.length === 0) notify(plan.label);
  else {
    useStudio.getState().edit(plan.edits, { select: plan.select });
    useTools.setState({ announcement: plan.done ?? '' });
  }
  return plan.edits.length > 0;
}

export function applyToSelection(tool: Tool): void {
  const site = siteOf(editableLevel());
  if (!site) return;
  const targets = targetsOf(site.level);
  const selected = targetsAmong(targets, useStudio.getState().selections).map(
    (target) => targetAt(targets, target.standsOn) ?? target,
  );
  const plan = planBySelection(site, tool, [...new Set(selected)]);
  if (carryOut(plan) && plan.adds) focusLevel();
}

/** Adds the tool's block as an extra, in clear room by the selection. */
export function addBySelection(tool: Tool): void {
  dismissGhost();
  const site = siteOf(editableLevel());
  if (!site) return;
  const targets = targetsOf(site.level);
  carryOut(planBeside(site, tool, targetAt(targets, useStudio.getState().selection) ?? targets[0]));
}

/** Makes the edits that `change` gives for the level as it is in the text now. */
export function changeLevel(change: (level: LevelDocument) => JsonEdit[]): void {
  const level = editableLevel();
  const edits = level ? change(level) : [];
  if (edits.length > 0) useStudio.getState().edit(edits);
}
