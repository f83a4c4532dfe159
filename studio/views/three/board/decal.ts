import { CanvasTexture, LinearFilter, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import { blankSheet, type Pen } from '../../board/sheet';

/** A square that is drawn with a 2D pen, and lies flat: a shadow or a hint. */
export class Decal {
  readonly texture: CanvasTexture;
  private readonly pen: Pen;
  private readonly geometry: PlaneGeometry;
  private readonly material: MeshBasicMaterial;

  /** It is `span` wide in the scene and to its pen, whose origin is its middle. */
  constructor(
    size: number,
    private readonly span: number,
  ) {
    this.pen = blankSheet(size);
    this.pen.setTransform(size / span, 0, 0, size / span, size / 2, size / 2);
    this.texture = new CanvasTexture(this.pen.canvas);
    Object.assign(this.texture, {
      flipY: false,
      colorSpace: SRGBColorSpace,
      generateMipmaps: false,
      minFilter: LinearFilter,
    });
    this.geometry = new PlaneGeometry(span, span).rotateX(-Math.PI / 2);
    const { uv } = this.geometry.attributes;
    for (let at = 0; at < uv.count; at++) uv.setY(at, 1 - uv.getY(at));
    this.material = new MeshBasicMaterial({
      map: this.texture,
      transparent: true,
      depthWrite: false,
    });
  }

  repaint(paint: (pen: Pen) => void): void {
    const { pen, span } = this;
    pen.clearRect(-span / 2, -span / 2, span, span);
    pen.save();
    paint(pen);
    pen.restore();
    this.texture.needsUpdate = true;
  }

  /** Its copies share all that `dispose` frees. */
  copy(): Mesh {
    return new Mesh(this.geometry, this.material);
  }

  dispose(): void {
    for (const part of [this.texture, this.geometry, this.material]) part.dispose();
  }
}
