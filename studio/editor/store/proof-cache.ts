import type { LevelDocument } from '../../engine/level/document';
import type { Proof } from '../../engine/solver/proof';
import { pluginPrint } from './plugin-parts';

const MOST_PROOFS = 100;

/** Makes a print of a document's `essence` and of its plugins, as they were when the document was first met. */
export function printer<Of extends object>(essence: (document: Of) => unknown): (document: Of) => string {
  const prints = new WeakMap<Of, string>();
  return (document) => {
    if (!prints.has(document)) {
      const text = JSON.stringify(essence(document));
      prints.set(document, text + pluginPrint(text));
    }
    return prints.get(document)!;
  };
}

/** Two texts with one fingerprint differ only in comments and spacing. */
export const fingerprint = printer((level: LevelDocument) => level);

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
