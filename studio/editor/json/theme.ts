import type { Scheme } from '../../engine/level/document';
import { editor } from './monaco';

/** Monaco's colour for each of the studio's tokens. */
const COLOURS = {
  panel: ['editor.background', 'editorGutter.background'],
  text: [
    'editor.foreground',
    'editorSuggestWidget.selectedForeground',
    'editorSuggestWidget.selectedIconForeground',
  ],
  'text-faint': ['editorLineNumber.foreground', 'editorLineNumber.dimmedForeground'],
  'text-muted': ['editorLineNumber.activeForeground'],
  raised: ['editorWidget.background', 'editorHoverWidget.background', 'editorSuggestWidget.background'],
  field: ['input.background', 'editorHoverWidget.statusBarBackground'],
  border: ['editorIndentGuide.background1'],
  'border-strong': [
    'editorWidget.border',
    'editorHoverWidget.border',
    'editorSuggestWidget.border',
    'editorBracketMatch.border',
  ],
  hover: ['editorBracketMatch.background', 'list.hoverBackground'],
  pressed: ['scrollbarSlider.background', 'editor.inactiveSelectionBackground'],
  accent: ['focusBorder'],
  'accent-text': [
    'editorCursor.foreground',
    'editorLightBulb.foreground',
    'editorLightBulbAutoFix.foreground',
    'editorSuggestWidget.highlightForeground',
    'editorSuggestWidget.focusHighlightForeground',
  ],
  'accent-soft': ['editorSuggestWidget.selectedBackground'],
  'code-selection': ['editor.selectionBackground'],
  danger: ['editorError.foreground', 'editorOverviewRuler.errorForeground'],
  warning: ['editorWarning.foreground', 'editorOverviewRuler.warningForeground'],
};

const SYNTAX = {
  'string.key.json': 'text',
  'string.value.json': 'code-string',
  'number.json': 'code-number',
  'keyword.json': 'accent-text',
  'identifier.ts': 'text',
  'type.identifier.ts': 'code-number',
  'string.ts': 'code-string',
  'number.ts': 'code-number',
  'number.float.ts': 'code-number',
  'keyword.ts': 'accent-text',
  delimiter: 'text-faint',
  comment: 'text-faint',
};

/** Reads the tokens off the page, which must already be in this appearance. */
export function applyTheme(appearance: Scheme): void {
  const style = getComputedStyle(document.documentElement);
  // The CSS minifier shortens #ffffff to #fff, which Monaco refuses.
  const colour = (token: string): string =>
    style
      .getPropertyValue(`--${token}`)
      .trim()
      .replace(/^#\w{3,4}$/, (short) => short.replace(/\w/g, '$&$&'));
  editor.defineTheme('playproof', {
    base: appearance === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(SYNTAX).map(([token, name]) => ({ token, foreground: colour(name) })),
    colors: Object.fromEntries(
      Object.entries(COLOURS).flatMap(([token, names]) => names.map((name) => [name, colour(token)])),
    ),
  });
  editor.setTheme('playproof');
}
