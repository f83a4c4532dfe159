import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/*.fixtures.ts', '**/*.stories.tsx', 'e2e/**'];

const ours = (...folders) => ({
  regex: `^(\\.\\./)+(studio/)?(${folders.join('|')})(/|$)`,
  message: 'Imports point one way: see docs/architecture.md.',
});
/** By name, since the editor and the player each have a `plugins` folder of their own. */
const builtInPlugins = [
  'plugins$',
  ...readdirSync(new URL('plugins', import.meta.url)).map((name) => `plugins/${name.split('.')[0]}`),
];
const packageEntries = { regex: '^playproof(/|$)', message: 'Import the engine by its relative path.' };
const node = { regex: '^node:', message: 'Node belongs in hosts/node and cli.' };
const react = {
  regex: '^(react|react-dom|@react-three/.*|three)(/|$)',
  message: 'Keep this free of React and three.',
};
const ajv = {
  regex: '^ajv(/|$)|/document/validate$',
  allowTypeImports: true,
  message: 'ajv compiles with eval.',
};

const restrict = (files, patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const aboveEngine = [
  ours('views', 'hosts', 'editor', 'player', 'cli', 'plugins'),
  packageEntries,
  node,
  react,
];
const aboveViews = [ours('hosts', 'editor', 'player', 'cli', 'plugins'), packageEntries, node, ajv];

export default ts.config(
  { ignores: ['compat', 'dist', 'storybook-static', '.*/', '!.storybook/'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  // French sets a no-break space before some punctuation.
  {
    files: ['studio/languages/**'],
    rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true }] },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['studio/{editor,views}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  restrict(['studio/engine/**'], [...aboveEngine, ajv]),
  restrict(['studio/engine/document/**'], aboveEngine),
  restrict(['studio/views/**'], [...aboveViews, react]),
  restrict(['studio/views/three/**'], aboveViews),
  restrict(['studio/hosts/**'], [ours('views', 'editor', 'player', 'cli'), react]),
  restrict(
    ['studio/publish/**'],
    [ours('editor', 'player', 'cli', 'plugins', 'hosts/node', 'hosts/browser'), node, react],
  ),
  restrict(['studio/editor/**'], [ours('player', 'cli', ...builtInPlugins, 'hosts/node'), node]),
  restrict(['studio/player/**'], [ours('editor', 'cli', ...builtInPlugins, 'hosts/node'), node, react, ajv]),
  restrict(['studio/cli/**'], [ours('editor', 'player', 'plugins', 'hosts/browser'), react]),
  restrict(
    ['plugins/**'],
    [
      {
        regex: '^(?!playproof/plugin$|\\.)|/studio/',
        message: "A plugin imports only playproof/plugin, as a stranger's would.",
      },
    ],
  ),
  {
    files: ['studio/engine/**', 'plugins/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Date', 'performance'],
      'no-restricted-properties': [
        'error',
        ...['sin', 'cos', 'tan', 'atan2', 'exp', 'log', 'pow', 'hypot', 'random'].map((property) => ({
          object: 'Math',
          property,
          message: 'Its result differs between hosts: use engine/maths.',
        })),
      ],
    },
  },
);
