import type { editor } from './monaco';

/** How Monaco looks and behaves throughout the studio. */
export const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fontFamily: '"JetBrains Mono", ui-monospace, monospace',
  fontSize: 12,
  lineHeight: 19,
  padding: { top: 10, bottom: 10 },
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 10,
  wordWrap: 'on',
  wrappingIndent: 'indent',
  folding: false,
  defaultColorDecorators: 'never',
  colorDecoratorsActivatedOn: 'click',
  minimap: { enabled: false },
  guides: { indentation: false },
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  scrollbar: { verticalScrollbarSize: 8, useShadows: false },
  fixedOverflowWidgets: true,
  quickSuggestions: { strings: true, other: true },
  suggest: { showIcons: false },
  wordBasedSuggestions: 'off',
  unusualLineTerminators: 'off',
  // French prose is full of these, and none is a slip.
  unicodeHighlight: { allowedCharacters: { '’': true, '\u00a0': true, '\u202f': true } },
};
