import { element, setText } from '../play/element';
import type { Line, Span, Style } from './sheet';

const PLAIN: Style = {};
const STYLE_KEYS = ['ink', 'effects', 'cell', 'title', 'wash'] as const;
/** An empty row would be left out of a copy. */
const BLANK: Line = [{ text: ' ' }];

const sameStyle = (one = PLAIN, other = PLAIN): boolean =>
  one === other || STYLE_KEYS.every((key) => one[key] === other[key]);

function restyle(target: HTMLElement, { ink, effects, cell, title, wash }: Style = PLAIN): void {
  for (const [name, value] of Object.entries({ class: effects, 'data-cell': cell, title }))
    if (value) target.setAttribute(name, value);
    else target.removeAttribute(name);
  target.style.setProperty('--ink', ink ?? null);
  target.style.setProperty('--wash', wash ?? null);
}

function patch(row: Element, was: Line, line: Line): void {
  line.forEach(({ text, style }: Span, index) => {
    const target = (row.children[index] ?? row.appendChild(element('span'))) as HTMLElement;
    if (was[index]?.text !== text) setText(target, text);
    if (!sameStyle(was[index]?.style, style)) restyle(target, style);
  });
  for (let spare = was.length - line.length; spare > 0; spare--) row.lastChild!.remove();
}

/** Shows lines as real text. It touches only the spans that changed, so a selection elsewhere lasts. */
export class Screen {
  readonly element: HTMLElement;
  private shown: readonly Line[] = [];

  constructor(attributes: Record<string, string>) {
    this.element = element('div', attributes);
  }

  show(lines: readonly Line[]): void {
    const { element: rows, shown } = this;
    this.shown = lines.map((line) => (line.length ? line : BLANK));
    this.shown.forEach((line, index) =>
      patch(rows.children[index] ?? rows.appendChild(element('div')), shown[index] ?? [], line),
    );
    for (let spare = shown.length - lines.length; spare > 0; spare--) rows.lastChild!.remove();
  }
}
