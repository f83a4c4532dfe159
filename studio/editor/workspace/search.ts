// Finds documents by what they are called, what they hold and their verdict.
import { isObject } from '../../engine/document/pointer';
import type { MechanicInfo } from '../../engine/registry/registry';
import type { Verdict } from '../../engine/solver/proof';
import type { StudioDocument } from '../store';
import { jsonIn } from '../store/syntax';
import { strings } from '../strings';
import { identify } from './naming';

interface Terms {
  /** Matched anywhere. */
  names: string;
  /** Matched from the start of a word, so that "ice" does not find "slice". Each follows a space. */
  tags: string;
  mechanics: readonly MechanicInfo[];
}

/** Shorter than this, the start of "accepted" would find nearly everything. */
const SHORTEST_VERDICT = 3;

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const objectsIn = (list: unknown): Record<string, unknown>[] =>
  Array.isArray(list) ? list.filter(isObject) : [];

function tagsIn(json: Record<string, unknown>, mechanics: readonly MechanicInfo[]): unknown[] {
  const blocks = [json.steps, json.extras, ...objectsIn(json.segments).map(({ steps }) => steps)].flatMap(
    objectsIn,
  );
  const keys = new Set(
    blocks.flatMap((block) => [block.kind, ...Object.keys(block).filter((key) => block[key] !== false)]),
  );
  return [
    ...mechanics.filter(({ key }) => keys.has(key)).flatMap(({ key, title }) => [key, title]),
    // Those of plugins that are not loaded.
    ...[...keys].filter((key) => String(key).includes('/')),
    ...objectsIn(json.layers).map(({ type }) => type),
    ...[json.tier, json.levers, json.theme, json.skin, json.extends, json.ruleset, json.author].flat(),
  ];
}

const known = new WeakMap<StudioDocument, Terms>();

/** A document is first parsed when a search needs it. */
function termsOf(document: StudioDocument, mechanics: readonly MechanicInfo[]): Terms {
  if (known.get(document)?.mechanics !== mechanics) {
    const { id = '', name } = identify(document);
    const parsed = jsonIn(document.text);
    const json = isObject(parsed) ? parsed : {};
    const translations = isObject(json.name) ? Object.values(json.name) : [];
    const tags = [strings.kinds[document.kind].title, ...tagsIn(json, mechanics)]
      .filter((tag) => typeof tag === 'string')
      .flatMap((tag) => [tag, ...tag.split(/[/-]/)]);
    known.set(document, {
      names: plain([name, id, ...translations].join(' ')),
      tags: plain(` ${tags.join(' ')}`),
      mechanics,
    });
  }
  return known.get(document)!;
}

export interface SearchContext {
  mechanics: readonly MechanicInfo[];
  verdictOf(key: string): Verdict | undefined;
}

/** Those that match every word, in their order. */
export function searchDocuments(
  documents: readonly StudioDocument[],
  typed: string,
  { mechanics, verdictOf }: SearchContext,
): StudioDocument[] {
  const words = plain(typed).split(/\s+/).filter(Boolean);
  function hasVerdict({ key, text, original }: StudioDocument, word: string): boolean {
    // What ships with the studio is accepted, though it is checked here only once it is in sight.
    const verdict = verdictOf(key) ?? (text === original ? 'accepted' : undefined);
    return !!verdict && word.length >= SHORTEST_VERDICT && plain(strings.verdicts[verdict]).startsWith(word);
  }
  return documents.filter((document) =>
    words.every((word) => {
      const { names, tags } = termsOf(document, mechanics);
      return names.includes(word) || tags.includes(` ${word}`) || hasVerdict(document, word);
    }),
  );
}
