// A thumbnail and a verdict for each document in sight, worked out while the open one leaves the machine idle.
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { LevelDocument } from '../../engine/level/document';
import type { PlayUpdate } from '../../engine/runtime/protocol';
import type { Verdict } from '../../engine/solver/proof';
import { useStudio, type Kind, type StudioDocument } from '../store';
import { pluginPrint } from '../store/plugin-parts';

export interface Sketch {
  /** What the list says under its name. Unset when the text is broken. */
  facts?: (string | undefined)[];
  level?: LevelDocument;
  /** While the text is broken, the last good one: a level at its spawn, or the address of a painted theme or skin. */
  picture?: { spawn?: PlayUpdate; painting?: string };
  verdict?: Verdict;
}

export interface Summary extends Sketch {
  /** The text that this is about, and what else it was worked out from. */
  text: string;
  inputs: unknown[];
}

export interface Summariser {
  drawsUnseen?: boolean;
  /** What its summary depends on, beside its text. */
  inputs(document: StudioDocument): unknown[];
  draw(document: StudioDocument): Promise<Sketch>;
  /** For one that `draw` gave no verdict. */
  judge(document: StudioDocument, sketch: Sketch): Promise<Verdict>;
}

export const useSummaries = create<Record<string, Summary | undefined>>(() => ({}));

/** How long the open document must rest before anything is done for the list. */
const REST_MS = 150;

const summarisers: Partial<Record<Kind, Summariser>> = {};
const inSight = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;
let isWorking = false;

const summaryOf = (key: string): Summary | undefined => useSummaries.getState()[key];

function inputsOf(document: StudioDocument): unknown[] {
  const inputs = summarisers[document.kind]!.inputs(document);
  const hasPlugins = useStudio.getState().plugins.length > 0;
  return [...inputs, hasPlugins ? pluginPrint(document.text + JSON.stringify(inputs)) : ''];
}

function isOutdated(document: StudioDocument): boolean {
  const summary = summaryOf(document.key);
  return summary?.text !== document.text || !shallow(summary.inputs, inputsOf(document));
}

async function draw(document: StudioDocument): Promise<void> {
  const { key, kind, text } = document;
  const inputs = inputsOf(document);
  // Opening the document meets the same failure, and shows it.
  const sketch = await summarisers[kind]!.draw(document).catch((): Sketch => ({ verdict: 'undecided' }));
  useSummaries.setState({ [key]: { text, inputs, picture: summaryOf(key)?.picture, ...sketch } });
}

async function judge(document: StudioDocument): Promise<void> {
  const summary = summaryOf(document.key)!;
  const verdict = await summarisers[document.kind]!.judge(document, summary).catch(
    () => 'undecided' as const,
  );
  useSummaries.setState({ [document.key]: { ...summary, verdict } });
}

function nextJob(): Promise<void> | undefined {
  const { documents, openKey, proofPending, playing, dragging } = useStudio.getState();
  if (timer !== undefined || playing || dragging) return undefined;
  const ready = documents.filter(({ kind }) => summarisers[kind]);
  const seen = ready.filter(({ key }) => inSight.has(key));
  const undrawn = [...seen, ...ready.filter(({ kind }) => summarisers[kind]!.drawsUnseen)].find(isOutdated);
  if (undrawn) return draw(undrawn);
  const unjudged = seen.find(({ key }) => key !== openKey && !summaryOf(key)?.verdict);
  return unjudged && !proofPending ? judge(unjudged) : undefined;
}

async function work(): Promise<void> {
  timer = undefined;
  if (isWorking) return;
  isWorking = true;
  for (let job = nextJob(); job; job = nextJob()) await job;
  isWorking = false;
}

function rest(): void {
  clearTimeout(timer);
  timer = setTimeout(work, REST_MS);
}

useStudio.subscribe((state, before) => {
  const watched = ['documents', 'plugins', 'openKey', 'proofPending', 'playing', 'dragging'] as const;
  if (watched.some((name) => state[name] !== before[name])) rest();
});

export function summariseKind(kind: Kind, summariser: Summariser): void {
  summarisers[kind] = summariser;
  rest();
}

export function setInSight(key: string, isInSight: boolean): void {
  if (isInSight) inSight.add(key);
  else inSight.delete(key);
  if (isInSight && timer === undefined) rest();
}
