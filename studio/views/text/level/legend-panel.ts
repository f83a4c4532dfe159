import { setAttribute } from '../../play/element';
import { createButton } from '../button';
import { legendLines, type LegendEntry } from '../legend';
import { Screen } from '../screen';
import { STRINGS } from '../strings';

/** Lies over the top of a level. Until its button is pressed, it is open only while it hides nothing. */
export class LegendPanel {
  private readonly screen = new Screen({
    class: 'pp-text-legend',
    role: 'group',
    'aria-label': STRINGS.legend,
  });
  readonly element = this.screen.element;
  readonly toggle = createButton({}, () => {
    this.chosen = !this.isOpen;
    this.update();
  });
  private chosen: boolean | undefined;
  private clearShare = 0;
  /** Of the level's height. */
  private ownShare = 1;
  private readonly observer = new ResizeObserver(() => {
    this.ownShare = this.element.offsetHeight / (this.element.parentElement?.offsetHeight || 1);
    this.update();
  });

  constructor() {
    this.toggle.textContent = STRINGS.legend;
    this.observer.observe(this.element);
    this.update();
  }

  show(entries: readonly LegendEntry[], clearShare: number): void {
    this.screen.show(legendLines(entries));
    this.clearShare = clearShare;
    this.update();
  }

  dispose(): void {
    this.observer.disconnect();
  }

  private get isOpen(): boolean {
    return this.chosen ?? this.ownShare <= this.clearShare;
  }

  private update(): void {
    setAttribute(this.element, 'data-open', this.isOpen);
    setAttribute(this.toggle, 'aria-expanded', this.isOpen);
  }
}
