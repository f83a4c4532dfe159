import { DoorOpen, Eraser, MousePointer2, Puzzle, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Scheme } from '../../../engine/level/document';
import { faded } from '../../../views/canvas/pen';
import { boundsOf, paintShape } from '../../../views/canvas/shapes';
import { paintSolid } from '../../../views/canvas/solid';
import { UNDRESSED } from '../../../views/palette';
import { sampleOf, type Sample } from './samples';
import type { Tool } from './tools';

/** In CSS pixels, and painted at three times that, so that it is sharp on any screen. */
const SIDE = 26;
const DENSITY = 3;
const LARGEST_SCALE = 1;
/** In CSS pixels. A large block's lines would otherwise vanish. */
const THINNEST_LINE = 0.9;

const ICONS: Partial<Record<string, LucideIcon>> = { select: MousePointer2, eraser: Eraser, goal: DoorOpen };
const SOLIDS: Partial<Record<string, Sample>> = {
  step: { kind: 'solid', looks: [], size: { w: 32, h: 12 } },
  solid: { kind: 'solid', looks: [], size: { w: 20, h: 32 } },
};

function paint(canvas: HTMLCanvasElement, { kind, looks, size }: Sample, scheme: Scheme): void {
  const pen = canvas.getContext('2d')!;
  const shapes = looks
    .toSorted((a, b) => Number(!!a.onTop) - Number(!!b.onTop))
    .flatMap((look) => look.shapes);
  // What scrolls reaches far outside its block, and is clipped to it. A glow may spill over the picture's edge.
  const still = shapes
    .filter(({ animation }) => animation?.type !== 'scroll')
    .map((shape) => ({ ...shape, glow: 0 }));
  const bounds = boundsOf([{ type: 'rect', x: 0, y: 0, ...size }, ...still]);
  const scale = DENSITY * Math.min(LARGEST_SCALE, SIDE / Math.max(bounds.w, bounds.h));
  const middle = (DENSITY * SIDE) / 2;
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(
    scale,
    0,
    0,
    scale,
    middle - scale * (bounds.x + bounds.w / 2),
    middle - scale * (bounds.y + bounds.h / 2),
  );
  if (kind === 'solid')
    paintSolid(pen, size, scheme, UNDRESSED[scheme], looks.findLast((look) => look.material)?.material);
  for (const shape of shapes)
    faded(pen, 1, () => {
      if (shape.animation?.type === 'scroll') {
        pen.beginPath();
        pen.rect(0, 0, size.w, size.h);
        pen.clip();
      }
      const strokeWidth = Math.max(shape.strokeWidth ?? 1, (THINNEST_LINE * DENSITY) / scale);
      paintShape(pen, { ...shape, strokeWidth }, scheme, scale / 2);
    });
}

function Painted({ sample, scheme }: { sample: Sample; scheme: Scheme }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => paint(canvas.current!, sample, scheme), [sample, scheme]);
  return (
    <canvas
      ref={canvas}
      className="tool-picture"
      width={SIDE * DENSITY}
      height={SIDE * DENSITY}
      aria-hidden
    />
  );
}

/** What a tool makes, as the 2D view paints it. A plugin's mechanic that has no look shows as a puzzle piece. */
export function ToolPicture({ tool, scheme }: { tool: Tool; scheme: Scheme }): ReactNode {
  const sample = SOLIDS[tool.id] ?? sampleOf(tool);
  if (sample && (!tool.mechanic || sample.looks.length > 0)) return <Painted {...{ sample, scheme }} />;
  const Icon = ICONS[tool.id] ?? (tool.mechanic?.key.includes('/') ? Puzzle : undefined);
  return (
    <span className="tool-picture" aria-hidden>
      {Icon && <Icon size={16} />}
    </span>
  );
}
