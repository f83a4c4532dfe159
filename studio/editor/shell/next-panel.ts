const PANELS = '.top-bar, .pane, .centre-stage, .centre > :last-child';
/** Tried in turn: a panel's main control comes before its toolbar. */
const ENTRIES = [
  '[role=application]',
  ':is([role=grid], [role=listbox])[tabindex="0"], :is([role=row], [role=option])[tabindex="0"]',
  ':is(button, input, textarea, [tabindex], [role=textbox]):not(:disabled, [tabindex="-1"])',
];

function entryOf(panel: Element): HTMLElement | undefined {
  return ENTRIES.flatMap((selector) => [...panel.querySelectorAll<HTMLElement>(selector)]).find(
    (element) => element.getClientRects().length > 0,
  );
}

/** F6, as in desktop programs: far fewer presses than Tab. */
export function focusNextPanel(step: 1 | -1): void {
  const panels = [...document.querySelectorAll(PANELS)].filter(entryOf);
  const at = panels.findIndex((panel) => panel.contains(document.activeElement));
  const next = panels.at((at < 0 ? Math.min(step, 0) : at + step) % panels.length);
  if (next) entryOf(next)!.focus();
}

/** When what had the focus has gone, and nothing has taken it, the keyboard goes on from the stage. */
export function catchLostFocus(): void {
  // A closing dialog hands the focus back a frame later.
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      const stage = document.querySelector('.centre-stage');
      if (stage && document.activeElement === document.body && !document.querySelector('[role=dialog]'))
        entryOf(stage)?.focus({ preventScroll: true });
    }),
  );
}
