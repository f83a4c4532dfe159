const ENTRY = 3;

/** Counts 64-bit keys, given as two halves. Open addressing, in one typed array of (high, low, count). */
export class KeyCounts {
  private table = new Int32Array(1024 * ENTRY);
  private mask = 1023;
  private size = 0;

  get bytes(): number {
    return this.table.byteLength;
  }

  /** Counts the key once more, and returns how many times it had been counted before. */
  add(high: number, low: number): number {
    if (this.size * 2 > this.mask) this.grow();
    const { table } = this;
    const at = this.find(high, low);
    if (table[at + 2] === 0) this.size++;
    table[at] = high;
    table[at + 1] = low;
    return table[at + 2]++;
  }

  private find(high: number, low: number): number {
    const { table, mask } = this;
    for (let index = low & mask; ; index = (index + 1) & mask) {
      const at = index * ENTRY;
      if (table[at + 2] === 0 || (table[at] === high && table[at + 1] === low)) return at;
    }
  }

  private grow(): void {
    const old = this.table;
    const table = (this.table = new Int32Array(old.length * 2));
    this.mask = this.mask * 2 + 1;
    for (let from = 0; from < old.length; from += ENTRY) {
      if (old[from + 2] === 0) continue;
      const to = this.find(old[from], old[from + 1]);
      for (let part = 0; part < ENTRY; part++) table[to + part] = old[from + part];
    }
  }
}
