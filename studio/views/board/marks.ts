// What is drawn beside the pieces of a game: hints, threats, the last move, the pointer and the keyboard's cursor.
import { hexKey, type Hex } from '../../engine/board/hex';
import type { BoardLayout } from '../../engine/board/layout';
import type { BoardSnapshot } from '../../engine/board/snapshot';
import { fade, shade, toHex, type Color } from '../../engine/maths/color';
import type { Point } from '../../engine/maths/geometry';
import type { ThemePalette } from '../../engine/theme/recipe';
import { fill, oval, stroke } from '../canvas/pen';
import type { TablePicture, Wash } from '../table-view';
import { fillKeylined, paintHint } from './hints';
import { paintBadge } from './lettering';
import type { Placement } from './placement';
import { traceHexagon, traceLoop, type Pen } from './sheet';
import { strings } from './strings';

const GOLD: Color = [255, 208, 92, 1];

/** The same hue, bright enough to stand out from the dark lines of a print. */
function vivid([red, green, blue]: Color): Color {
  const gain = Math.max(1, 205 / Math.max(1, red, green, blue));
  return [red * gain, green * gain, blue * gain, 1];
}

type CellHint = TablePicture['hints'][number];

/** Steps that follow on from each other, as those of a line of marbles do, become one. */
export function arrowsOf(lastMove: BoardSnapshot['lastMove']): { from: Hex; to: Hex }[] {
  const steps = lastMove.flatMap(({ from, to }) => (from ? { from, to } : []));
  const [onward, ends] = [
    new Map(steps.map(({ from, to }) => [hexKey(from), to])),
    steps.map(({ to }) => hexKey(to)),
  ];
  return steps
    .filter(({ from }) => !ends.includes(hexKey(from)))
    .map(({ from, to }) => {
      for (let left = steps.length; left > 0; left--) to = onward.get(hexKey(to)) ?? to;
      return { from, to };
    });
}

/** Draws in the canvas's pixels. */
export class Marks {
  private readonly pitch: number;
  private readonly radius: number;
  private readonly isTiled: boolean;

  constructor(
    private readonly pen: Pen,
    private readonly layout: BoardLayout,
    private readonly placement: Placement,
    private readonly palette: ThemePalette,
  ) {
    this.pitch = layout.pitch * placement.scale;
    this.radius = layout.marbleRadius * placement.scale;
    this.isTiled = layout.form === 'tiles';
  }

  private at(cell: Hex): Point {
    return this.placement.toScreen(this.layout.centreOf(cell));
  }

  /** Starts a path of hexagons round a cell. Widths are shares of the pitch. */
  private hexagons(cell: Hex, ...widths: number[]): Pen {
    const { x, y } = this.at(cell);
    this.pen.beginPath();
    for (const width of widths) traceHexagon(this.pen, x, y, width * this.pitch, this.placement.angle);
    return this.pen;
  }

  private keylined(color: string, width: number): void {
    this.pen.lineCap = this.pen.lineJoin = 'round';
    stroke(this.pen, '#101014a0', (width + 0.035) * this.pitch);
    stroke(this.pen, color, width * this.pitch);
  }

  wash({ color, ...cell }: Wash): void {
    if (!color) return;
    const { pen } = this;
    pen.save();
    pen.globalAlpha = 0.36;
    fill(this.hexagons(cell, 0.92), color);
    pen.globalAlpha = 1;
    stroke(pen, color, 0.04 * this.pitch);
    pen.restore();
  }

  washLabel({ label, ...cell }: Wash): void {
    const { x, y } = this.at(cell);
    if (label) paintBadge(this.pen, label, x, y - 0.33 * this.pitch, this.badgeSize);
  }

  private get badgeSize(): number {
    return (this.isTiled ? 0.17 : 0.23) * this.pitch;
  }

  threat(cell: Hex): void {
    const [{ x, y }, { pen, radius }, color] = [this.at(cell), this, vivid(this.palette.push[0])];
    const glow = pen.createRadialGradient(x, y, 0.9 * radius, x, y, 1.6 * radius);
    [1, 0.9, 0.45, 0.14, 0].forEach((share, at) => glow.addColorStop(at / 4, toHex(fade(color, share))));
    fill(oval(pen, x, y, 1.6 * radius), glow);
    stroke(oval(pen, x, y, 1.05 * radius), toHex(shade(color, 0.55)), 0.07 * radius);
  }

  /** On cups, `able` shows only under the pointer: every marble of a side would have it. */
  hint(hint: CellHint): void {
    const { pen, palette, pitch } = this;
    if (!this.isTiled) {
      if (hint.type !== 'able') paintHint(pen, hint.type, palette, this.at(hint), this.radius);
    } else if (hint.type === 'able') stroke(this.hexagons(hint, 0.95), '#ffffffa0', 0.022 * pitch);
    else {
      const color = hint.type === 'selected' ? GOLD : vivid(palette[hint.type][0]);
      this.hexagons(hint, 1, 0.84);
      fillKeylined(pen, color, 0.03 * pitch);
    }
  }

  cost(hint: CellHint): void {
    const [{ x, y }, text] = [this.at(hint), strings.costBadge(hint.cost)];
    if (text) paintBadge(this.pen, text, x, y + 0.44 * this.pitch, this.badgeSize);
  }

  /** `isLive` if a tap there would do something. */
  hover(cell: Hex, isLive: boolean): void {
    const { x, y } = this.at(cell);
    if (this.isTiled) fill(this.hexagons(cell, 0.94), isLive ? '#ffffff38' : '#ffffff1c');
    else oval(this.pen, x, y, 1.15 * this.radius);
    if (isLive) this.keylined('#ffffff', 0.035);
    else stroke(this.pen, '#ffffff48', 0.025 * this.pitch);
  }

  /** A bracket at each corner of the cell. */
  cursor(cell: Hex): void {
    const [{ x, y }, { pen, pitch }] = [this.at(cell), this];
    pen.beginPath();
    for (let corner = 0; corner < 6; corner++) {
      const toward = this.placement.angle + ((corner + 0.5) * Math.PI) / 3;
      const tip = { x: x + 0.61 * pitch * Math.cos(toward), y: y + 0.61 * pitch * Math.sin(toward) };
      const [before, after] = [-1, 1].map((way) => {
        const along = toward + (way * 2 * Math.PI) / 3;
        return [tip.x + 0.16 * pitch * Math.cos(along), tip.y + 0.16 * pitch * Math.sin(along)] as const;
      });
      pen.moveTo(...before);
      pen.lineTo(tip.x, tip.y);
      pen.lineTo(...after);
    }
    this.keylined('#ffffff', 0.055);
  }

  lastMove(lastMove: BoardSnapshot['lastMove']): void {
    for (const { from, to } of lastMove) {
      if (from) continue;
      const { x, y } = this.at(to);
      if (this.isTiled) this.hexagons(to, 0.97);
      else oval(this.pen, x, y, 1.12 * this.radius);
      this.keylined(toHex(GOLD), 0.035);
    }
    for (const { from, to } of arrowsOf(lastMove)) this.arrow(this.at(from), this.at(to));
  }

  private arrow(from: Point, to: Point): void {
    const { pen, pitch } = this;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(dx, dy) / pitch;
    pen.save();
    pen.transform(dx / length, dy / length, -dy / length, dx / length, from.x, from.y);
    const half = [
      { x: 0, y: 0.012 },
      { x: length - 0.16, y: 0.04 },
      { x: length - 0.2, y: 0.14 },
    ];
    pen.beginPath();
    traceLoop(pen, [...half, { x: length + 0.1, y: 0 }, ...half.map(({ x, y }) => ({ x, y: -y })).reverse()]);
    pen.lineJoin = 'round';
    stroke(pen, '#101014a8', 0.045);
    fill(pen, toHex(GOLD));
    pen.restore();
  }
}
