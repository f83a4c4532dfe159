import type { BoardLayout } from '../../engine/board/layout';
import type { Point } from '../../engine/maths/geometry';
import { TEXTURE_SIZE } from '../../engine/registry/drawing';
import type { Pen } from './sheet';

const MIDDLE = { x: TEXTURE_SIZE / 2, y: TEXTURE_SIZE / 2 };
/** The share of the square that a board spans. The rest is for its shadow. */
const FILL = 0.96;

/** How a board lies on a square of `size` px: turned clockwise by `angle` radians, with `middle` at its centre. */
export class Placement {
  readonly cos: number;
  readonly sin: number;
  /** Equal for two that place a board alike. */
  readonly key: string;

  private constructor(
    readonly size: number,
    readonly scale: number,
    readonly angle: number,
    private readonly middle: Point,
  ) {
    [this.cos, this.sin] = [Math.cos(angle), Math.sin(angle)];
    this.key = [size, scale, angle, middle.x, middle.y].join();
  }

  /** The whole texture spans the square. */
  static spanning(size: number): Placement {
    return new Placement(size, size / TEXTURE_SIZE, 0, MIDDLE);
  }

  /** The board fills the square. As it turns it shrinks if it must, but never grows, so a round one keeps still. */
  static fitting(layout: BoardLayout, size: number, azimuth = 0): Placement {
    const outline = layout.outline(layout.rimWidth);
    function boundsAt(angle: number): { span: number; middle: Point } {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const [[left, right], [top, bottom]] = [
        outline.map(({ x, y }) => x * cos - y * sin),
        outline.map(({ x, y }) => x * sin + y * cos),
      ].map((values) => [Math.min(...values), Math.max(...values)]);
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      return {
        span: Math.max(right - left, bottom - top),
        middle: { x: x * cos + y * sin, y: y * cos - x * sin },
      };
    }
    const angle = (azimuth * Math.PI) / 180;
    const [upright, { span, middle }] = [boundsAt(0).span, boundsAt(angle)];
    return new Placement(size, (FILL * size) / (span > upright + 1e-3 ? span : upright), angle, middle);
  }

  resized(size: number): Placement {
    return new Placement(size, (this.scale * size) / this.size, this.angle, this.middle);
  }

  readonly toScreen = ({ x, y }: Point): Point => {
    const [dx, dy] = [(x - this.middle.x) * this.scale, (y - this.middle.y) * this.scale];
    return {
      x: this.size / 2 + dx * this.cos - dy * this.sin,
      y: this.size / 2 + dx * this.sin + dy * this.cos,
    };
  };

  toBoard({ x, y }: Point): Point {
    const [dx, dy] = [(x - this.size / 2) / this.scale, (y - this.size / 2) / this.scale];
    return {
      x: this.middle.x + dx * this.cos + dy * this.sin,
      y: this.middle.y - dx * this.sin + dy * this.cos,
    };
  }

  /** The pen then draws in px of the texture. */
  applyTo(pen: Pen): void {
    const { x, y } = this.toScreen({ x: 0, y: 0 });
    const [cos, sin] = [this.cos * this.scale, this.sin * this.scale];
    pen.setTransform(cos, sin, -sin, cos, x, y);
  }
}
