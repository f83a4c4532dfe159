import type { Control, Controls } from './controls';

/** By position, so that the hand lies the same way on every layout. The first of each is the one that is shown. */
const CODES: Record<Control, string[]> = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  jump: ['KeyW', 'ArrowUp', 'Space'],
  rewind: ['KeyZ'],
  retry: ['KeyR'],
  scheme: ['KeyF'],
  turnLeft: ['KeyQ'],
  turnRight: ['KeyE'],
  narrower: ['KeyJ'],
  wider: ['KeyL'],
  shorter: ['KeyI'],
  taller: ['KeyK'],
};
const CONTROLS = Object.keys(CODES) as Control[];

export const controlOf = (code: string): Control | undefined =>
  CONTROLS.find((control) => CODES[control].includes(code));

/** The letter printed on each control's key. */
export type KeyLabels = Readonly<Record<Control, string>>;

export const QWERTY_LABELS = Object.fromEntries(
  CONTROLS.map((control) => [control, CODES[control][0].slice('Key'.length)]),
) as KeyLabels;

const roles = (...names: string[]): string => names.map((name) => `[role=${name}]`).join();
const TAKES_EVERY_KEY = `input:not([type=range],[type=checkbox],[type=radio]),textarea,select,dialog,${roles('textbox', 'combobox', 'spinbutton', 'dialog', 'alertdialog', 'menu', 'listbox')}`;
const TAKES_ARROWS = `input,${roles('slider', 'separator', 'tab', 'radio', 'row', 'treeitem')}`;
const TAKES_SPACE = `button,summary,input:not([type=range]),${roles('button', 'checkbox', 'switch', 'tab', 'radio', 'row')}`;

function belongsToFocus({ target, code }: KeyboardEvent, scope: HTMLElement | undefined): boolean {
  if (!(target instanceof HTMLElement)) return false;
  const taker = target.closest(TAKES_EVERY_KEY);
  // The game may itself be in a dialog.
  if (target.isContentEditable || (taker && !taker.contains(scope ?? null))) return true;
  return code === 'Space'
    ? target.matches(TAKES_SPACE)
    : code.startsWith('Arrow') && target.matches(TAKES_ARROWS);
}

interface LayoutAware {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

export interface KeyboardListener {
  /** A key whose control is not wanted is left to the page. */
  wants(control: Control): boolean;
  relabelled(labels: KeyLabels): void;
}

export function listenToKeyboard(
  controls: Controls,
  listener: KeyboardListener,
  signal: AbortSignal,
  scope?: HTMLElement,
): void {
  let labels = QWERTY_LABELS;
  const learn = (control: Control, key: string | undefined): void => {
    const label = key?.length === 1 ? key.toUpperCase() : labels[control];
    if (label !== labels[control]) listener.relabelled((labels = { ...labels, [control]: label }));
  };
  // Only Chromium tells the layout, and not in every frame. Elsewhere each key teaches its label when pressed.
  (navigator as LayoutAware).keyboard?.getLayoutMap?.().then(
    (layout) => CONTROLS.forEach((control) => learn(control, layout.get(CODES[control][0]))),
    () => undefined,
  );

  const press = (event: KeyboardEvent): void => {
    const control = controlOf(event.code);
    // macOS sends no keyup for a key that is let go while ⌘ is down.
    if (event.metaKey) controls.releaseAll();
    if (!control || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!listener.wants(control) || belongsToFocus(event, scope)) return;
    event.preventDefault();
    if (event.code === CODES[control][0]) learn(control, event.key);
    controls.set(event.code, control);
  };
  const heard: GlobalEventHandlers = scope ?? window;
  heard.addEventListener('keydown', press, { signal });
  addEventListener('keyup', (event) => controls.set(event.code, undefined), { signal, capture: true });
  addEventListener('blur', () => controls.releaseAll(), { signal });
}
