import type { Problem } from '../../../../engine/document/problem';
import { documentIn, type Reading, type Sandbox } from './read-subject';
import type { Subject } from './subjects';
import type { Run } from './use-run';

/** A document, read by the sandbox that is to show it. */
export interface Trial {
  sandbox: Sandbox;
  subject: Subject;
  /** With the preview's own parameters in it. */
  text: string;
  reading: Reading;
  /** The one that would have been shown, had it still fitted the plugin. */
  passedOver?: { subject: Subject; problem: Problem };
}

export interface PaneProps {
  trial: Trial;
  /** Goes to the document, in the studio. */
  onOpen(problem?: Problem): void;
}

/** A subject's `text` with other parameters, which holds for as long as its own text is `over`. */
export interface Tweak {
  over: string;
  text: string;
}

/** Of the first subject that passes its schema, or else of the very first. A tweak that no longer fits is left out. */
export async function findTrial(run: Run, subjects: readonly Subject[], tweak?: Tweak): Promise<Trial> {
  let first: Trial | undefined;
  for (const subject of subjects) {
    const reading = await run.read(subject.kind, subject.text);
    const passedOver = first && { subject: first.subject, problem: first.reading.problems[0] };
    const plain = { sandbox: run.sandbox, subject, text: subject.text, reading, passedOver };
    first ??= plain;
    if (!documentIn(reading)) continue;
    if (tweak?.over !== subject.text) return plain;
    const { text } = tweak;
    const tweaked = await run.read(subject.kind, text);
    return documentIn(tweaked) ? { ...plain, text, reading: tweaked } : plain;
  }
  return first!;
}
