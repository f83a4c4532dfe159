import type { LocalisedText } from '../level/document';
import type { Physics } from '../level/physics';
import { DEFAULT_THRESHOLDS, type Thresholds } from '../theme/verdict/thresholds';
import { choice, documentSchema, object, physicsSchema, text, type JsonSchema } from './document-schema';

export type CreditKey = 'author' | 'license' | 'remixedFrom';

/** What a pack asks of its documents, and of those that are submitted to it. */
export interface ReviewSettings extends Partial<Thresholds> {
  credit?: CreditKey[];
  /** Empty for any. */
  licenses?: string[];
}

export interface PackPlugin {
  /** From the pack's folder, or an installed package. */
  path?: string;
  name?: string;
  /** Where it is published, as one file. */
  url?: string;
  /** By `hashOf`, of that file's bytes. */
  hash?: string;
}

/** A folder's `pack.json`, once it has passed the schema. */
export interface PackDocument {
  $schema?: string;
  kind?: 'pack';
  version?: 1;
  id?: string;
  name?: LocalisedText;
  brief?: LocalisedText;
  author?: string;
  license?: string;
  remixedFrom?: string;
  documents?: string[];
  physics?: Partial<Physics>;
  plugins?: (string | PackPlugin)[];
  /** The keys of audits. */
  require?: string[];
  review?: ReviewSettings;
  playerUrl?: string;
}

const list = (title: string, description: string): JsonSchema => ({
  title,
  description,
  type: 'array',
  items: { type: 'string' },
  uniqueItems: true,
});

const NOT_BLANK = { pattern: '\\S', patternErrorMessage: 'Give a path, such as "./portal.ts".' };

const pluginSchema: JsonSchema = {
  title: 'Plugin',
  description: 'A path from this folder or an installed package; or an object, to say where it is published.',
  type: ['string', 'object'],
  ...NOT_BLANK,
  additionalProperties: false,
  properties: {
    path: { ...text('Path', 'A file or a folder, from this folder, or an installed package.'), ...NOT_BLANK },
    name: {
      ...text('Name', 'The name that the plugin declares, which documents write before the slash.'),
      pattern: '^[a-z][a-z0-9-]{0,39}$',
      patternErrorMessage: 'Use lower-case letters, digits and hyphens, such as "portal".',
    },
    url: {
      ...text(
        'Address',
        'Where it is published, as one file. Links carry it, and the player asks before it fetches.',
      ),
      pattern: '^https?://[^\\s/?#]\\S*$',
      patternErrorMessage: 'Use a full address, such as "https://example.org/portal.js".',
    },
    hash: {
      ...text('Hash', 'The SHA-256 of the published file.'),
      pattern: '^[0-9a-f]{64}$',
      patternErrorMessage: 'Use the 64 lower-case digits that sha256sum prints.',
    },
  },
};

const threshold = (
  key: Exclude<keyof Thresholds, 'reject'>,
  title: string,
  description: string,
  maximum: number,
  unit?: string,
): Record<string, JsonSchema> => ({
  [key]: {
    title,
    description,
    type: 'number',
    minimum: 0,
    maximum,
    default: DEFAULT_THRESHOLDS[key],
    ...(unit && { unit }),
  },
});

const choices = (
  title: string,
  description: string,
  meanings: Record<string, [string, string]>,
): JsonSchema => {
  const entries = Object.entries(meanings);
  const items = choice(title, description, Object.fromEntries(entries.map(([key, [, help]]) => [key, help])));
  return { ...list(title, description), items: { ...items, enumTitles: entries.map(([, [name]]) => name) } };
};

export const reviewSchema: JsonSchema = object(
  'Review',
  'What this pack asks of its documents and of submissions. The review desk, the studio and check all follow it.',
  {
    ...threshold(
      'marbleContrast',
      'Marble contrast',
      'The least difference in colour, by CIEDE2000, between a marble and the surface. 0 turns the test off.',
      100,
      'ΔE',
    ),
    ...threshold(
      'hintContrast',
      'Hint contrast',
      'The least difference in colour between a move hint and the surface. 0 turns the test off.',
      100,
      'ΔE',
    ),
    ...threshold(
      'sideContrast',
      'Contrast between sides',
      "The least difference in colour between a skin's two sides. 0 turns the test off.",
      100,
      'ΔE',
    ),
    ...threshold(
      'lowContrastArea',
      'Low-contrast area',
      'How much of the surface may be too close in colour to a marble or a hint.',
      100,
      '%',
    ),
    ...threshold(
      'nearDuplicate',
      'Near-duplicate distance',
      'Two themes or skins whose pictures are closer than this are near-duplicates. Black to white is about 100.',
      100,
    ),
    reject: choices('Reject for', 'The warnings that reject a theme or a skin in this pack.', {
      'low-contrast': ['Low contrast', 'Marbles or hints are hard to see.'],
      'near-duplicate': ['Near-duplicate', "It looks like another of the pack's."],
    }),
    credit: choices('Required credit', 'A document that lacks any of these is rejected.', {
      author: ['Author', 'Who made it.'],
      license: ['Licence', 'The terms on which others may use it.'],
      remixedFrom: ['Remixed from', 'The work that it was made from.'],
    }),
    licenses: list(
      'Accepted licences',
      'A document must have one of these, such as "CC-BY-4.0". With none listed, any will do.',
    ),
  },
);

export const packSchema: JsonSchema = documentSchema(
  'pack',
  'The settings that the documents of a folder share. Its file is named pack.json.',
  {
    documents: list('Documents', 'Paths from this folder, in the order of play.'),
    physics: physicsSchema(
      "Overrides the default physics for every level here. A level's own override these.",
    ),
    plugins: {
      ...list('Plugins', 'The plugins that its documents use. They run only once the user agrees.'),
      items: pluginSchema,
    },
    require: list(
      'Required audits',
      'The audits that each of its levels must pass, such as "slow". A plugin\'s is written plugin/name.',
    ),
    review: reviewSchema,
    playerUrl: {
      ...text('Player address', 'The root of the published site, which links to these documents use.'),
      pattern: '^https?://[^\\s/?#]\\S*$',
      patternErrorMessage: 'Use a full address, such as "https://example.org/playproof/".',
    },
  },
  [],
);
