// What a document says that it is. This is settled before its schema is, since the wrong schema only makes noise.
import { error, type Finding } from '../finding';
import { DOCUMENT_VERSION } from './document-header';
import { listChoices } from './fault';
import { isObject, valueAt } from './pointer';

const KINDS = ['level', 'pack', 'theme', 'skin', 'board'] as const;

export type DocumentKind = (typeof KINDS)[number];

export const isRecipeKind = (kind: unknown): kind is 'theme' | 'skin' => kind === 'theme' || kind === 'skin';

const LEVEL_KEYS = ['reference', 'start', 'steps', 'segments', 'levers', 'extras'];
const THEME_KEYS = ['palette', 'material', 'layers', 'night', 'extends'];
const BOARD_KEYS = ['position', 'grid', 'moves', 'goal'];
const PACK_KEYS = ['documents', 'physics', 'playerurl', 'plugins', 'require', 'review'];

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
  const countOf = (keys: readonly string[]): number => keys.filter((key) => members.has(key)).length;
  if (countOf(LEVEL_KEYS) >= 2) return 'level';
  if (members.has('ruleset') && countOf(BOARD_KEYS) >= 1) return 'board';
  if (['black', 'white'].every((side) => valueAt(members.get(side), '/stops'))) return 'skin';
  // Other tools have these words too, so it takes our header as well, or more of them.
  return countOf(THEME_KEYS) >= (countOf(['kind', 'version', 'id']) >= 2 ? 2 : 3) ? 'theme' : undefined;
}

const CREATOR_KEYS = ['c1', 'c2', 'gutter', 'densite', 'intensite'];

/** Whether a value is a theme as Abalassembly's creator saves it, whatever slips it has. */
export const isCreatorTheme = (value: unknown): boolean =>
  isObject(value) &&
  !kindOf(value) &&
  CREATOR_KEYS.filter((key) => key in value).length >= ('base' in value ? 1 : 3);

function strangeness(value: unknown): string {
  if (!isObject(value)) return Array.isArray(value) ? 'it is a list' : 'it is a lone value';
  return 'kind' in value ? `its "kind" is not ${listChoices(KINDS)}` : 'it has no "kind"';
}

function notOurs(value: unknown, wanted: DocumentKind): Finding {
  if ([value].flat().some(isCreatorTheme))
    return error(
      'document/unknown-kind',
      '',
      `This is not a Playproof document, but ${Array.isArray(value) ? 'a list of saved creator themes' : 'a saved creator theme'}.`,
      'Convert it with "playproof import FILE -o DIR".',
    );
  const holdsSpecs = Array.isArray(value) && kindOf(value[0]) === 'level' && !('kind' in value[0]);
  return error(
    'document/unknown-kind',
    isObject(value) ? '/kind' : '',
    `This is not a Playproof document: ${strangeness(value)}.`,
    holdsSpecs
      ? 'If these are Reflow specs, convert them with "playproof import".'
      : `A ${wanted} is one object that starts { "kind": "${wanted}", "version": 1, "id": … }.`,
  );
}

/** Why a value cannot be read as a document of one of the kinds `wanted`, if it cannot. */
export function refuseHeader(value: unknown, ...wanted: DocumentKind[]): Finding | undefined {
  const kind = kindOf(value, wanted.includes('pack'));
  if (!kind || !isObject(value)) return notOurs(value, wanted[0]);
  if (typeof value.version === 'number' && value.version >= DOCUMENT_VERSION + 1) {
    const cause = `The document is of version ${value.version}, newer than this Playproof, which reads version ${DOCUMENT_VERSION}.`;
    return error('document/newer-version', '/version', cause, 'Open it with a newer Playproof.');
  }
  if (wanted.includes(kind)) return undefined;
  const choice = `a ${wanted.join(' or a ')}`;
  return error('document/wrong-kind', '/kind', `This is a ${kind}, not ${choice}.`, `Choose ${choice}.`);
}
