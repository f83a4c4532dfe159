import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { CommandId } from '../commands/commands';
import type { StudioState } from '../store';
import type { Summary as VerdictSummary } from '../verdict/summary';
import type { Identity } from '../workspace/naming';
import type { Summary } from '../workspace/summaries';

/**
 * All that differs from one kind of document to the next, but for its words, which are in `strings.kinds`.
 * A new kind also needs its name in store/kind.ts, and its module in kinds/index.ts.
 */
export interface DocumentKind {
  icon: LucideIcon;
  /** Connects its reader and its verdict to the store and to the list. It may be called any number of times. */
  start(): Promise<void>;
  template(identity: Identity): object;
  /** The command that makes one from the template. */
  create: CommandId;
  /** The commands that only kinds which list them have. */
  commands: readonly CommandId[];
  /** For completion and hover docs. */
  schema(state: Pick<StudioState, 'mechanics' | 'layerTypes' | 'rulesets'>): Promise<object>;
  verdict(state: StudioState): VerdictSummary;

  Thumbnail: ComponentType<{ summary: Summary | undefined }>;
  /** The list of its steps or layers. */
  Parts: ComponentType;
  Stage: ComponentType;
  /** Beside the verdict. */
  VerdictTools?: ComponentType<{ summary: VerdictSummary }>;
  /** The inspector's heading. */
  Trail: ComponentType;
  Inspector: ComponentType;
  /** What the share dialog holds. */
  Sharing: ComponentType;
}
