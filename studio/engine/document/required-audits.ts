import type { PackDocument } from '../registry/pack-schema';

/** A published level meets players who have asked their system for reduced motion. */
const FOR_PUBLISHING = ['slow'];

/** The keys of the audits that a level in this pack must pass, once each. */
export const requiredAudits = (
  pack: Pick<PackDocument, 'require'> | undefined,
  { publishing = false }: { publishing?: boolean } = {},
): string[] => [...new Set([...(pack?.require ?? []), ...(publishing ? FOR_PUBLISHING : [])])];
