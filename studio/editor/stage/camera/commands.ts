import { Focus, Maximize, Percent, ZoomIn, ZoomOut, type LucideIcon } from 'lucide-react';
import type { FeatureCommand } from '../../commands/command';
import type { CameraAction } from './actions';
import { strings } from './strings';

const IS_APPLE = /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? '');
const CONTROL = IS_APPLE ? '⌘' : strings.keys.control;
const SHIFT = IS_APPLE ? '⇧' : strings.keys.shift;

const ACTION_KEYS: Record<CameraAction, string[]> = {
  zoomIn: [CONTROL, '+'],
  zoomOut: [CONTROL, '−'],
  zoomToFit: [SHIFT, '1'],
  zoomToSelection: [SHIFT, '2'],
  zoomToActual: [SHIFT, '0'],
};

export const shortcutOf = (action: CameraAction): string => ACTION_KEYS[action].join(IS_APPLE ? '' : '+');

export const KEYS: { keys: string[]; label: string }[] = [
  ...Object.entries(ACTION_KEYS).map(([action, keys]) => ({ keys, label: strings[action as CameraAction] })),
  { keys: [CONTROL, '←', '↑', '↓', '→'], label: strings.pan },
  { keys: [strings.keys.space], label: strings.panByHand },
];

const command = (action: CameraAction, icon: LucideIcon): FeatureCommand => ({
  label: strings[action],
  icon,
  kinds: ['level'],
  isAvailable: ({ studio }) => !studio.playing,
  run: () => void import('./actions').then(({ cameraActions }) => cameraActions[action]()),
});

export const cameraCommands = {
  zoomIn: command('zoomIn', ZoomIn),
  zoomOut: command('zoomOut', ZoomOut),
  zoomToFit: command('zoomToFit', Maximize),
  zoomToSelection: command('zoomToSelection', Focus),
  zoomToActual: command('zoomToActual', Percent),
} satisfies Record<string, FeatureCommand>;
