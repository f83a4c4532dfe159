// The parts of Monaco that the studio uses, and no others.
import 'monaco-editor/features/codeEditor/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/bracketMatching/register';
import 'monaco-editor/features/codeAction/register';
import 'monaco-editor/features/colorPicker/register';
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
// Unused, but the JSON language loads them later, too late for an editor that is made after that to find their services.
import 'monaco-editor/features/codelens/register';
import 'monaco-editor/features/dropOrPasteInto/register';
// Completion never opens without it.
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import { editor, languages, Uri } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { takeFix } from '../repair/repair-store';
import { colorProvider } from './colors';
import { quickFixesFor, TAKE_FIX } from './quick-fixes';

export { editor, KeyCode, KeyMod, MarkerSeverity, Range } from 'monaco-editor/editor';

self.MonacoEnvironment = {
  getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

// Problems come from the store alone, so that each is said once, and in the same words as `check` uses.
jsonDefaults.setModeConfiguration({ tokens: true, completionItems: true, hovers: true });

languages.registerColorProvider('json', colorProvider);

const ROOT = Uri.parse('playproof:/');
export const MODEL_ADDRESS = Uri.joinPath(ROOT, 'document.json');

editor.registerCommand(TAKE_FIX, (_, fix) => takeFix(fix));
languages.registerCodeActionProvider('json', quickFixesFor(MODEL_ADDRESS), {
  providedCodeActionKinds: ['quickfix'],
});

/**
 * Sets the source of completion and hover docs. Monaco heeds a document's `$schema` above all, and could not
 * fetch it, so ours is filed under whatever address the document names.
 */
export function setSchema(schema: object, named = 'document.schema.json'): void {
  const uri = /^\w[\w+.-]*:/.test(named) ? named : Uri.joinPath(ROOT, named).toString();
  jsonDefaults.setDiagnosticsOptions({
    validate: false,
    allowComments: true,
    enableSchemaRequest: false,
    schemas: [{ uri, fileMatch: ['*'], schema }],
  });
}
