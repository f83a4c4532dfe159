import {
  ArrowDownToLine,
  ArrowUpToLine,
  BetweenVerticalStart,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Flag,
  FlagOff,
  FoldHorizontal,
  Scissors,
  SquareDashedMousePointer,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import type { FeatureCommand } from '../../commands/command';
import type { StudioState } from '../../store';
import { notify } from '../stage-store';
import { strings } from './strings';

type Actions = typeof import('./actions');
type Test = (studio: StudioState) => boolean;

export interface SelectionCommand extends FeatureCommand {
  isAvailable(context: { studio: StudioState }): boolean;
  run(): void;
}

/** Fetches the actions, which the first screen does without. */
export const withActions = (act: (actions: Actions) => unknown): void =>
  void import('./actions').then(act, () => notify(strings.notFetched));

const holds =
  (part: RegExp): Test =>
  ({ selections }) =>
    selections.some((pointer) => part.test(pointer));

const always: Test = () => true;
const hasStep = holds(/\/steps\//);
const hasBlock = holds(/\/(steps|extras)\//);
const hasStandingGoal: Test = ({ selection, level }) => selection === '/goal' && !level?.goal;
const hasDeletable: Test = (studio) => hasBlock(studio) || (holds(/^\/goal/)(studio) && !!studio.level?.goal);
const isOnePlatform: Test = (studio) => studio.selections.length === 1 && holds(/\/steps\/|^\/start/)(studio);

const command = (
  name: keyof typeof strings.commands,
  icon: LucideIcon,
  applies: Test,
  act: (actions: Actions) => unknown,
  key?: string,
): SelectionCommand => ({
  label: strings.commands[name],
  icon,
  kinds: ['level'],
  // In a text field or in the JSON, these keys are the text's.
  ...(key && { shortcuts: [{ key }], listensItself: true }),
  isAvailable: ({ studio }) => !!studio.level && !studio.stale && !studio.playing && applies(studio),
  run: () => withActions(act),
});

export const selectionCommands = {
  selectAllBlocks: command('selectAll', SquareDashedMousePointer, always, (can) => can.selectAll(), 'a'),
  cutSelection: command('cut', Scissors, hasBlock, (can) => can.copyToClipboard('cut'), 'x'),
  copySelection: command('copy', Copy, hasBlock, (can) => can.copyToClipboard('copy'), 'c'),
  pasteBlocks: command('paste', ClipboardPaste, always, (can) => can.pasteFromClipboard(), 'v'),
  pasteCarrying: command('pasteCarrying', BetweenVerticalStart, isOnePlatform, (can) =>
    can.pasteFromClipboard(true),
  ),
  duplicateSelection: command('duplicate', CopyPlus, hasBlock, (can) => can.duplicate(), 'd'),
  duplicateCarrying: command('duplicateCarrying', BetweenVerticalStart, hasStep, (can) =>
    can.duplicate(true),
  ),
  stepEarlier: command('earlier', ArrowUpToLine, hasStep, (can) => can.shiftSteps(-1)),
  stepLater: command('later', ArrowDownToLine, hasStep, (can) => can.shiftSteps(1)),
  goalHere: command('goalHere', Flag, isOnePlatform, (can) => can.standGoalOnSelection()),
  freeGoal: command('freeGoal', FlagOff, hasStandingGoal, (can) => can.freeStandingGoal()),
  deleteSelection: command('delete', Trash2, hasDeletable, (can) => can.deleteSelection()),
  deleteCarrying: command('deleteCarrying', FoldHorizontal, hasStep, (can) => can.deleteSelection(true)),
} satisfies Record<string, FeatureCommand>;

export const KEYS: { keys: string[]; label: string }[] = [
  { keys: [',', '.'], label: strings.keys.neighbour },
  { keys: ['Shift+PageUp', 'Shift+PageDown'], label: strings.keys.extend },
  { keys: ['←', '↑', '↓', '→'], label: strings.keys.nudge },
  { keys: ['+'], label: strings.keys.add },
  { keys: ['Delete'], label: strings.keys.delete },
  { keys: ['Alt'], label: strings.keys.carry },
  { keys: ['Shift+F10'], label: strings.keys.menu },
  { keys: ['Alt+↑', 'Alt+↓'], label: strings.keys.reorder },
  { keys: ['Esc'], label: strings.keys.none },
];
