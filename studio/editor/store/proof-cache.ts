import type { LevelDocument } from '../../engine/level/document';
import type { Proof } from '../../engine/solver/proof';

const MOST_PROOFS = 100;

/** Two texts with one fingerprint differ only in comments and spacing. */
export const fingerprint = (level: LevelDocument): string => JSON.stringify(level);

/** Recent proofs, so that an undo or a change of document has its verdict at once. */
export class ProofCache<Kept = Proof> {
  private readonly proofs = new Map<string, Kept>();

  get(print: string): Kept | undefined {
    const proof = this.proofs.get(print);
    if (proof) this.set(print, proof);
    return proof;
  }

  set(print: string, proof: Kept): void {
    this.proofs.delete(print);
    this.proofs.set(print, proof);
    if (this.proofs.size > MOST_PROOFS) this.proofs.delete(this.proofs.keys().next().value!);
  }
}
