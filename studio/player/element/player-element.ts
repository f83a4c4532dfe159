import games from 'virtual:element-games';
import { forgetRoot, keepStyled } from './bundled/sheets';
import type { PlayerEvent, PlayerEventMap } from './events';
import './element.css';

/** The words of every other failure are in the chunk that did not come. */
const NOT_FETCHED = {
  title: 'The player did not load',
  cause: 'A part of it could not be fetched.',
  fix: 'Check the connection, and reload.',
};

/** The nearest `lang`, out of any shadow roots. */
function langOf(element: Element | undefined): string | undefined {
  if (!element) return undefined;
  return (
    element.closest('[lang]')?.getAttribute('lang') || langOf((element.getRootNode() as ShadowRoot).host)
  );
}

const offeredFor = (tags: readonly string[]): string =>
  tags.map((tag) => tag.split('-')[0].toLowerCase()).find((code) => Object.hasOwn(games, code)) ?? 'en';

/** A server has no `HTMLElement`. */
const ElementBase: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** `<playproof-player src="…">` plays a level or a board. It starts afresh when `src`, `document` or `lang` is set. */
export class PlayproofPlayer extends ElementBase {
  static readonly observedAttributes: readonly string[] = ['src', 'lang'];

  readonly #root = this.attachShadow({ mode: 'open' });
  #document: object | undefined;
  #playing: AbortController | undefined;

  /** A play link, or the address of a level's or a board's JSON file. */
  get src(): string {
    return this.getAttribute('src') ?? '';
  }

  set src(src: string) {
    this.setAttribute('src', src);
  }

  /** A level or a board, as parsed JSON. While there is one, `src` is passed over. */
  get document(): object | undefined {
    return this.#document;
  }

  set document(document: object | null | undefined) {
    if ((document ?? undefined) === this.#document) return;
    this.#document = document ?? undefined;
    this.#restart();
  }

  connectedCallback(): void {
    // What was set before the element was defined hides the accessors.
    for (const name of ['src', 'document'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    keepStyled(this.#root);
    this.#restart();
  }

  disconnectedCallback(): void {
    forgetRoot(this.#root);
    this.#restart();
  }

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (before !== now) this.#restart();
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null => this.#root.querySelector(selector);
    (find('[role=application]') ?? find('.pp-player'))?.focus(options);
  }

  #restart(): void {
    const hadFocus = this.matches(':focus-within');
    this.#playing?.abort();
    const { signal } = (this.#playing = new AbortController());
    if (!this.isConnected) return this.#root.replaceChildren();
    const into = Object.assign(document.createElement('div'), { className: 'box', tabIndex: -1 });
    this.#root.replaceChildren(into);
    if (hadFocus) into.focus({ preventScroll: true });
    // Several properties may be set in one go.
    queueMicrotask(() => signal.aborted || void this.#play(into, signal));
  }

  async #play(into: HTMLElement, signal: AbortSignal): Promise<void> {
    const { src, document } = this;
    if (!src && !document) return;
    // Later, so that a listener may replace or remove the game without cutting into its frame.
    const tell = (detail: PlayerEvent): void =>
      queueMicrotask(() => {
        if (!signal.aborted)
          this.dispatchEvent(new CustomEvent(detail.type, { detail, bubbles: true, composed: true }));
      });
    const language = langOf(this);
    into.classList.add('loading');
    try {
      const game = await games[offeredFor(language ? [language] : navigator.languages)]();
      if (!signal.aborted) await game.play({ document, src, into, language, signal, tell });
    } catch (failure) {
      console.error(failure);
      into.textContent = `${NOT_FETCHED.title}. ${NOT_FETCHED.fix}`;
      tell({ type: 'failed', ...NOT_FETCHED });
    }
  }

  declare addEventListener: (<Type extends keyof PlayerEventMap>(
    type: Type,
    listener: (this: PlayproofPlayer, event: PlayerEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    EventTarget['addEventListener'];

  declare removeEventListener: (<Type extends keyof PlayerEventMap>(
    type: Type,
    listener: (this: PlayproofPlayer, event: PlayerEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ) => void) &
    EventTarget['removeEventListener'];
}
