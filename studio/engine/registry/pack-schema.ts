import type { LocalisedText } from '../level/document';
import type { Physics } from '../level/physics';
import { documentSchema, physicsSchema, text, type JsonSchema } from './document-schema';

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
  plugins?: string[];
  require?: unknown;
  playerUrl?: string;
}

const list = (title: string, description: string): JsonSchema => ({
  title,
  description,
  type: 'array',
  items: { type: 'string' },
  uniqueItems: true,
});

export const packSchema: JsonSchema = documentSchema(
  'pack',
  'The settings that the documents of a folder share. Its file is named pack.json.',
  {
    documents: list('Documents', 'Paths from this folder, in the order of play.'),
    physics: physicsSchema(
      "Overrides the default physics for every level here. A level's own override these.",
    ),
    plugins: list('Plugins', 'The plugins that its documents use. This version loads none.'),
    require: {
      title: 'Required audits',
      description: 'The audits that its documents must pass. This version runs none.',
      type: ['array', 'object'],
    },
    playerUrl: {
      ...text('Player address', 'The root of the published site, which links to these documents use.'),
      pattern: '^https?://[^\\s/?#]\\S*$',
      patternErrorMessage: 'Use a full address, such as "https://example.org/playproof/".',
    },
  },
  [],
);
