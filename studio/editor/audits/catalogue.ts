// The audits that there are. The built-ins' code stays in the worker, so their names are here too.
import type { LoadedPlugin } from '../../engine/plugin/module';
import type { AuditInfo } from '../../engine/registry/audit';

export const BUILT_IN_AUDITS: AuditInfo[] = [
  [
    'demands',
    'Demands',
    'Can it be finished in the window that it opens in, with no resize, turn or change of scheme?',
  ],
  ['necessity', 'Necessity', 'Is each lever and mechanic really needed?'],
  ['slow', 'Reduced motion', 'Can it still be finished with every motion period doubled?'],
  ['narrow', 'Phone', 'At what scale does it play on a 358 px phone?'],
  ['sizes', 'Window sizes', 'At which window sizes can it be finished?'],
  ['margin', 'Margin', 'For each jump, how many milliseconds early or late can a person press?'],
  ['unused', 'Unused steps', 'Which steps can be skipped, and which can never be reached?'],
  ['traps', 'Traps', 'Where can a player be left alive with no way to finish?'],
].map(([key, title, description]) => ({ key, title, description }));

export const isBuiltIn = (key: string): boolean => BUILT_IN_AUDITS.some((each) => each.key === key);

export const loadedAudits = (plugins: readonly LoadedPlugin[]): AuditInfo[] => [
  ...BUILT_IN_AUDITS,
  ...plugins.flatMap(({ info }) => info.audits),
];
