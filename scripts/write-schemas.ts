import { mkdirSync, writeFileSync } from 'node:fs';
import { schemaFiles } from '../studio/hosts/node/schema-files';

mkdirSync('schemas', { recursive: true });
for (const [name, text] of Object.entries(schemaFiles())) {
  writeFileSync(`schemas/${name}`, text);
  console.log(`Wrote schemas/${name}`);
}
