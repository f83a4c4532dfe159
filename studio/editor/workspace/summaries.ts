// A thumbnail and a verdict for each document, worked out while the open one leaves the machine idle: first for those in
// sight, and after a longer rest for the remainder of the pack.
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { LevelDocument } from '../../engine/level/document';
import type { PlayUpdate } from '../../engine/runtime/protocol';
import type { Verdict } from '../../engine/solver/proof';
import { useStudio, type Kind, type StudioDocument } from '../store';
import { pluginPrint } from '../store/plugin-parts';
import { findDocument } from './find-document';
import { isInPack } from './pack';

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
  /** The first few are drawn at once, and all in the end, wherever they are listed. */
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
const LONG_REST_MS = 1500;
const FIRST_UNSEEN = 20;

const summarisers: Partial<Record<Kind, Summariser>> = {};
const inSight = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;
let longTimer: ReturnType<typeof setTimeout> | undefined;
/** The keys still to look at in this long rest, the next one last. */
let backlog: string[] = [];
let isWorking = false;
let onKindWanted: ((kind: Kind) => void) | undefined;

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

/** For a text that is no document of the studio's yet. Its kind must have started. */
export const sketchOf = (document: StudioDocument): Promise<Sketch> =>
  summarisers[document.kind]!.draw(document);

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

function firstUnseen(): StudioDocument[] {
  const first: StudioDocument[] = [];
  for (const document of useStudio.getState().documents)
    if (summarisers[document.kind]?.drawsUnseen && first.push(document) === FIRST_UNSEEN) break;
  return first;
}

const isUnjudged = ({ key }: StudioDocument): boolean =>
  key !== useStudio.getState().openKey && !summaryOf(key)?.verdict;

function nextInBacklog(): Promise<void> | undefined {
  for (; backlog.length > 0; backlog.pop()) {
    const document = findDocument(backlog.at(-1)!);
    if (!document || !summarisers[document.kind]) continue;
    if (isOutdated(document)) return draw(document);
    if (isInPack(document) && isUnjudged(document)) return judge(document);
  }
  return undefined;
}

function nextJob(): Promise<void> | undefined {
  const { proofPending, playing, dragging } = useStudio.getState();
  if (timer !== undefined || playing || dragging) return undefined;
  const seen = [...inSight].flatMap((key) => findDocument(key) ?? []).filter(({ kind }) => summarisers[kind]);
  const undrawn = [...seen, ...firstUnseen()].find(isOutdated);
  if (undrawn) return draw(undrawn);
  if (proofPending) return undefined;
  const unjudged = seen.find(isUnjudged);
  return unjudged ? judge(unjudged) : nextInBacklog();
}

async function work(): Promise<void> {
  if (isWorking) return;
  isWorking = true;
  for (let job = nextJob(); job; job = nextJob()) await job;
  isWorking = false;
}

function takeUpBacklog(): void {
  const wanted = useStudio
    .getState()
    .documents.filter((each) => isInPack(each) || summarisers[each.kind]?.drawsUnseen);
  for (const kind of new Set(wanted.map((each) => each.kind))) if (!summarisers[kind]) onKindWanted?.(kind);
  backlog = wanted.map(({ key }) => key).reverse();
  void work();
}

function rest(): void {
  clearTimeout(timer);
  clearTimeout(longTimer);
  backlog = [];
  timer = setTimeout(() => {
    timer = undefined;
    void work();
  }, REST_MS);
  longTimer = setTimeout(takeUpBacklog, LONG_REST_MS);
}

useStudio.subscribe((state, before) => {
  const watched = ['documents', 'plugins', 'openKey', 'proofPending', 'playing', 'dragging'] as const;
  if (watched.some((name) => state[name] !== before[name])) rest();
});

export function summariseKind(kind: Kind, summariser: Summariser): void {
  summarisers[kind] = summariser;
  rest();
}

/** `start` is called for a kind that is in sight or in the pack, and that nothing has started. */
export function startKindsWith(start: (kind: Kind) => void): void {
  onKindWanted = start;
}

export function setInSight(key: string, isInSight: boolean): void {
  if (isInSight) inSight.add(key);
  else inSight.delete(key);
  // A search shows kinds whose list has not been opened.
  const kind = isInSight ? findDocument(key)?.kind : undefined;
  if (kind && !summarisers[kind]) onKindWanted?.(kind);
  if (isInSight && timer === undefined) rest();
}
