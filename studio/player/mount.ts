import type { BoardDocument } from '../engine/board/document';
import type { LevelDocument } from '../engine/level/document';
import type { GameSurface } from '../views/play';
import { element } from '../views/play/element';
import type { Table } from '../views/table';
import type { Refusal } from './refusal';
import { strings } from './strings';
import './player.css';

export type Shown =
  { document: LevelDocument; surface: GameSurface } | { document: BoardDocument; table: Table };

/** Where a level or a board is shown. With none of these, it is the page. */
export interface Mount {
  /** Its children are replaced, and it needs a height of its own. Keys are heard only while the focus is inside. */
  into?: HTMLElement;
  /** Leaves the focus where it is, as a box among a page's other content should. */
  waitsForFocus?: boolean;
  /** Stands before the name. The classes `button square` make it look like its neighbours. */
  back?: HTMLElement;
  /** Leads on from a win. The classes `button primary next` suit it. */
  next?: HTMLElement;
  /** The document's name and brief are in this one, if they can be. */
  language?: string;
  /** Called before the game has opened, and again if a stopped plugin is started afresh. */
  onShown?(shown: Shown): void;
  onRefused?(refusal: Refusal): void;
}

export const hasFocus = (root: Element): boolean => root.matches(':focus-within');

/** The page, or the box in it, that holds a part. */
export const rootOf = (part: Element): HTMLElement => part.closest('.pp-player')!;

/** Empties the page or the box, and gives the element to fill. */
export function openRoot({ into, waitsForFocus }: Mount, title: string): HTMLElement {
  if (!into) {
    document.title = `${title} · ${strings.product}`;
    document.body.classList.add('pp-player');
    document.body.replaceChildren();
    return document.body;
  }
  // In a section, the header and the footer are not taken for the page's own.
  const root = element('section', { class: 'pp-player', role: 'group', 'aria-label': title, tabindex: '0' });
  const focus = (): unknown => hasFocus(root) || root.focus({ preventScroll: true });
  const takesFocus = !waitsForFocus || hasFocus(into);
  // The game's buttons and handles refuse the focus.
  root.addEventListener('pointerdown', focus, true);
  into.replaceChildren(root);
  if (takesFocus) focus();
  return root;
}

/** A page has one `main`, and a box leaves that to its host. */
export const mainOf = (
  { into }: Mount,
  name: string,
  ...children: (Node | false | undefined)[]
): HTMLElement => element(into ? 'div' : 'main', { class: name }, ...children);

export const titleOf = (
  { into }: Mount,
  text: string,
  attributes: Record<string, string> = {},
): HTMLElement => element('h1', into ? { ...attributes, 'aria-level': '2' } : attributes, text);
