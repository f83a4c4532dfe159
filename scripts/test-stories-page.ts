// The half of test-stories.ts that runs in Storybook's frame, from before its first script.
import axe from 'axe-core';

declare const TAKES_SCREENSHOTS: boolean;

interface Channel {
  on(event: string, listener: (detail: never) => void): void;
  emit(event: string, detail: unknown): void;
}

interface Thrown {
  message?: string;
  description?: string;
}

const FAILURES = ['storyThrewException', 'storyErrored', 'playFunctionThrewException', 'storyMissing'];
const FAILING_IMPACTS = ['serious', 'critical'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const SAMPLE_PX = 32;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

// A WebGL canvas cannot be read once it has been shown, so its draw calls stand for its pixels. Carrying them
// out takes seconds a story without a GPU, and only a screenshot would show it.
const drawnInWebGl = new WeakSet<object>();
for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (this: WebGL2RenderingContext, ...args: number[]) {
    drawnInWebGl.add(this.canvas);
    if (TAKES_SCREENSHOTS) Reflect.apply(draw, this, args);
  };
}

function isPainted(canvas: HTMLCanvasElement): boolean {
  if (drawnInWebGl.has(canvas)) return true;
  if (canvas.width === 0 || canvas.height === 0) return false;
  const pen = new OffscreenCanvas(SAMPLE_PX, SAMPLE_PX).getContext('2d', { willReadFrequently: true })!;
  pen.drawImage(canvas, 0, 0, SAMPLE_PX, SAMPLE_PX);
  return new Set(new Uint32Array(pen.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX).data.buffer)).size > 1;
}

function showsSomething(element: Element): boolean {
  const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
  if (!hasText && !element.matches('canvas, svg, img, input, textarea, button, [role=img]')) return false;
  const { width, height } = element.getBoundingClientRect();
  // Text for screen readers alone is a pixel wide.
  if (width <= 1 || height <= 1 || !element.checkVisibility({ visibilityProperty: true })) return false;
  return !(element instanceof HTMLCanvasElement) || isPainted(element);
}

/** Dialogs and menus are outside the story's root. Storybook's own messages are hidden unless it fails. */
const isEmpty = (): boolean => ![...document.body.querySelectorAll('*')].some(showsSomething);

let thrown: string[] = [];
let onFinished: (storyId: string) => void;
let channel: Channel | undefined;

function connect(): Channel {
  // Hidden placeholders, with more elements than most stories, which axe would walk each time.
  document.querySelector('.sb-preparing-docs')?.replaceChildren();
  const found = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__') as Channel;
  found.on('storyFinished', ({ storyId }: { storyId: string }) => onFinished(storyId));
  for (const event of FAILURES)
    found.on(event, (detail: Thrown | undefined) => {
      thrown.push(detail?.message ?? detail?.description ?? 'The story could not be loaded.');
    });
  found.on('storyMissing', (storyId: string) => onFinished(storyId));
  return found;
}

/** Renders a story and runs its play function. Returns what went wrong. */
export async function show(storyId: string, patienceMs: number): Promise<string[]> {
  channel ??= connect();
  thrown = [];
  // What React Aria announced for the last story would linger, naming elements that are gone.
  for (const log of document.querySelectorAll('[data-live-announcer] [role=log]')) log.replaceChildren();
  const deadline = performance.now() + patienceMs;
  const hasFinished = await new Promise<boolean>((resolve) => {
    onFinished = (finished) => finished === storyId && resolve(true);
    setTimeout(() => resolve(false), patienceMs);
    channel!.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
  if (!hasFinished) return [...thrown, `It had not finished after ${patienceMs / 1000} s.`];
  // Views are drawn once a worker has answered.
  while (thrown.length === 0 && isEmpty()) {
    if (performance.now() > deadline) return ['It shows nothing.'];
    await pause(25);
  }
  return thrown;
}

async function violations(theme: string, options: axe.RunOptions): Promise<string[]> {
  document.documentElement.dataset.theme = theme;
  const results = await axe.run(document.body, {
    ...options,
    resultTypes: ['violations'],
    preload: false,
    selectors: false,
  });
  return results.violations
    .filter(({ impact }) => FAILING_IMPACTS.includes(impact ?? ''))
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, any, all, none }) => {
        const [reason] = [...any, ...all, ...none];
        return `${id} (${theme}): ${reason?.message}\n      ${html.slice(0, 160)}`;
      }),
    );
}

/** The theme changes only styles, so nothing is rendered again, and only the rules on colour run twice. */
export async function audit(): Promise<string[]> {
  const found = [
    ...(await violations('light', {})),
    ...(await violations('dark', { runOnly: COLOUR_RULES })),
  ];
  document.documentElement.dataset.theme = 'light';
  return found;
}
