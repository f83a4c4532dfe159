// Adds TypeScript, and what it knows of the plugin API, to the studio's Monaco.
import '../../json/monaco';
import 'monaco-editor/features/parameterHints/register';
import 'monaco-editor/features/readOnlyMessage/register';
import 'monaco-editor/languages/definitions/typescript/register';
import { Uri } from 'monaco-editor/editor';
import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';
import declarations from 'virtual:plugin-types';

/** The one global of the sandbox, beyond the language's own, that a plugin has a use for. */
const CONSOLE = `
/** Writes to the workbench's console. */
declare const console: Record<'log' | 'info' | 'debug' | 'warn' | 'error', (...values: unknown[]) => void>;`;

const { getWorker } = self.MonacoEnvironment!;
self.MonacoEnvironment = {
  getWorker: (id, label) => (label === 'typescript' ? new TypeScriptWorker() : getWorker!(id, label)),
};

typescriptDefaults.setCompilerOptions({
  strict: true,
  target: ScriptTarget.ESNext,
  lib: ['lib.es2023.d.ts'],
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.NodeJs,
  isolatedModules: true,
  allowJs: true,
  allowNonTsExtensions: true,
  noEmit: true,
});
typescriptDefaults.setModeConfiguration({
  completionItems: true,
  hovers: true,
  signatureHelp: true,
  diagnostics: true,
});
typescriptDefaults.setExtraLibs([
  { filePath: 'file:///sandbox.d.ts', content: CONSOLE },
  ...Object.entries(declarations).map(([path, content]) => ({
    filePath: `file:///node_modules/playproof/${path}`,
    content,
  })),
]);

/** It decides whether types are allowed, and checked. */
export const endingOf = (file: string): string => (/\.[cm]?ts$/i.test(file) ? 'ts' : 'js');

let opened = 0;

/** TypeScript knows a text by its address and version, so a second at one address would get the first's errors. */
export const newAddress = (ending: string): Uri => Uri.file(`plugin-${++opened}.${ending}`);
