// What a document says that it is. This is settled before its schema is, since the wrong schema only makes noise.
import { error, type Finding } from '../finding';
import { DOCUMENT_VERSION } from '../registry/document-schema';
import { listChoices } from './fault';
import { isObject } from './pointer';

const KINDS = ['level', 'pack', 'theme', 'skin', 'board'] as const;

export type DocumentKind = (typeof KINDS)[number];

const LEVEL_KEYS = ['reference', 'start', 'steps', 'segments', 'levers', 'extras'];
const PACK_KEYS = ['documents', 'physics', 'playerurl', 'plugins', 'require'];

/**
 * The kind that a value is meant to be, whatever slips it has. Undefined for JSON that is plainly another tool's.
 * A file named pack.json need not say that it is a pack.
 */
export function kindOf(value: unknown, isPackFile = false): DocumentKind | undefined {
  if (!isObject(value)) return undefined;
  const members = new Map(Object.entries(value).map(([key, member]) => [key.trim().toLowerCase(), member]));
  const stated = members.get('kind');
  const kind = KINDS.find((known) => typeof stated === 'string' && stated.trim().toLowerCase() === known);
  if (kind) return kind;
  if (isPackFile && PACK_KEYS.some((key) => members.has(key))) return 'pack';
  return LEVEL_KEYS.filter((key) => members.has(key)).length >= 2 ? 'level' : undefined;
}

function strangeness(value: unknown): string {
  if (!isObject(value)) return Array.isArray(value) ? 'it is a list' : 'it is a lone value';
  return 'kind' in value ? `its "kind" is not ${listChoices(KINDS)}` : 'it has no "kind"';
}

function notOurs(value: unknown): Finding {
  const holdsSpecs = Array.isArray(value) && kindOf(value[0]) === 'level' && !('kind' in value[0]);
  return error(
    'document/unknown-kind',
    isObject(value) ? '/kind' : '',
    `This is not a Playproof document: ${strangeness(value)}.`,
    holdsSpecs
      ? 'If these are Reflow specs, convert them with "playproof import".'
      : 'A level is one object that starts { "kind": "level", "version": 1, "id": … }.',
  );
}

/** Why a value cannot be read as a document of the kind `wanted`, if it cannot. */
export function refuseHeader(value: unknown, wanted: 'level' | 'pack'): Finding | undefined {
  const kind = kindOf(value, wanted === 'pack');
  if (!kind || !isObject(value)) return notOurs(value);
  if (typeof value.version === 'number' && value.version >= DOCUMENT_VERSION + 1) {
    const cause = `The document is of version ${value.version}, newer than this Playproof, which reads version ${DOCUMENT_VERSION}.`;
    return error('document/newer-version', '/version', cause, 'Open it with a newer Playproof.');
  }
  if (kind === wanted) return undefined;
  if (kind === 'level' || kind === 'pack')
    return error(
      'document/wrong-kind',
      '/kind',
      `This is a ${kind}, not a ${wanted}.`,
      `Choose a ${wanted}.`,
    );
  const cause = `This version of Playproof reads levels and packs, and cannot read a ${kind} yet.`;
  return error('document/unsupported-kind', '/kind', cause, 'Keep it for a version that can.');
}
