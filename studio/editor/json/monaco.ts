// The parts of Monaco that the studio uses, and no others.
import 'monaco-editor/features/codeEditor/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/bracketMatching/register';
import 'monaco-editor/features/comment/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/gotoError/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/multicursor/register';
import 'monaco-editor/features/snippet/register';
import 'monaco-editor/features/suggest/register';
import 'monaco-editor/features/toggleTabFocusMode/register';
import 'monaco-editor/features/wordOperations/register';
// Completion never opens without it.
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';

export { editor, KeyCode, KeyMod, MarkerSeverity, Range, Uri } from 'monaco-editor/editor';

self.MonacoEnvironment = { getWorker: () => new JsonWorker() };

// Problems come from the store alone, so that each is said once, and in the same words as `check` uses.
jsonDefaults.setModeConfiguration({ tokens: true, completionItems: true, hovers: true });

/** What the examples' `$schema` resolves to from the model's address, which Monaco prefers to a file match. */
const SCHEMA_ADDRESS = 'playproof:/schemas/level.schema.json';
export const MODEL_ADDRESS = 'playproof:/levels/level.json';

/** The source of completion and hover docs. */
export function setSchema(schema: object): void {
  jsonDefaults.setDiagnosticsOptions({
    validate: false,
    allowComments: true,
    enableSchemaRequest: false,
    schemas: [{ uri: SCHEMA_ADDRESS, fileMatch: ['*'], schema }],
  });
}
