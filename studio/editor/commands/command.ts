import type { LucideIcon } from 'lucide-react';
import type { ShellState } from '../shell/shell-state';
import type { Kind, StudioDocument, StudioState } from '../store';
import type { Shortcut } from './shortcut';

export interface CommandContext {
  studio: StudioState;
  shell: ShellState;
  /** The open document, or the one whose own menu this is. */
  document: StudioDocument;
}

export interface Command {
  icon: LucideIcon;
  /** The first is the one shown. */
  shortcuts?: Shortcut[];
  /** A text field that does not write to the document keeps these keys for itself. */
  yieldsToFields?: boolean;
  /** Its feature listens for the keys itself, since they are its own only in some places. They are just shown. */
  listensItself?: boolean;
  /** Runs again and again while its keys are held. */
  repeats?: boolean;
  isAvailable?(context: CommandContext): boolean;
  run(context: CommandContext): void;
}

export type MenuGroup = 'new' | 'document' | 'pack' | 'help';

/** One that a feature's own `commands.ts` lists. */
export interface FeatureCommand extends Command {
  label: string;
  /** Where the main menu shows it. Every command is in the palette. */
  menu?: MenuGroup;
  /** The kinds of document that it is offered for: by default, all. */
  kinds?: readonly Kind[];
}
