import type { LocalisedText } from '../level/document';
import type { Physics } from '../level/physics';
import { documentSchema, physicsSchema, text, type JsonSchema } from './document-schema';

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
    playerUrl: {
      ...text('Player address', 'The root of the published site, which links to these documents use.'),
      pattern: '^https?://[^\\s/?#]\\S*$',
      patternErrorMessage: 'Use a full address, such as "https://example.org/playproof/".',
    },
  },
  [],
);
