import type { Raster } from './raster';

const bytesOf = ({ pixels, levels }: Raster): number => pixels.byteLength + (levels?.byteLength ?? 0);

/** Past its budget, it drops the raster that was used longest ago. */
export class RasterCache {
  private readonly rasters = new Map<string, Raster>();
  private bytes = 0;

  constructor(private readonly budget: number) {}

  get(key: string): Raster | undefined {
    const raster = this.rasters.get(key);
    if (raster && this.rasters.delete(key)) this.rasters.set(key, raster);
    return raster;
  }

  set(key: string, raster: Raster): Raster {
    if (!this.rasters.has(key)) this.bytes += bytesOf(raster);
    this.rasters.set(key, raster);
    for (const [oldest, dropped] of this.rasters) {
      if (this.bytes <= this.budget) break;
      this.rasters.delete(oldest);
      this.bytes -= bytesOf(dropped);
    }
    return raster;
  }
}
