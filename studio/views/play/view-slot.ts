import { mountCanvasView } from '../canvas';
import { withAllWords } from '../language';
import type { LevelView, MountView } from '../level-view';
import type { ViewKind } from './contract';
import { element } from './element';
import { strings } from './strings';

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

export interface SlotListener {
  changed(): void;
  tell(message: string): void;
}

/** Holds one view. The text view and the 3D one are fetched only when they are asked for. */
export class ViewSlot {
  kind: ViewKind = '2d';
  loading = false;
  view: LevelView;
  private holder!: HTMLElement;
  private latestRequest = 0;

  constructor(
    private readonly container: HTMLElement,
    private readonly listener: SlotListener,
  ) {
    this.view = this.mount(mountCanvasView);
  }

  async choose(kind: ViewKind): Promise<ViewKind> {
    const request = ++this.latestRequest;
    this.loading = false;
    if (kind === this.kind) return this.settle();
    if (kind === '2d') return this.replace(kind, mountCanvasView);
    if (kind === '3d' && !hasWebGl()) return this.settle(strings.noWebGl);
    this.loading = true;
    this.listener.changed();
    try {
      const mountView =
        kind === '3d'
          ? (await import('../three')).mountDioramaView
          : (await withAllWords(() => import('../text/level/mount'))).mountTextView;
      return request === this.latestRequest ? this.replace(kind, mountView) : this.kind;
    } catch {
      return request === this.latestRequest ? this.settle(strings.notLoaded[kind]) : this.kind;
    }
  }

  dispose(): void {
    this.latestRequest++;
    this.view.dispose();
  }

  private mount(mountView: MountView): LevelView {
    const holder = this.container.appendChild(element('div'));
    try {
      const view = mountView(holder, () => this.fallBack());
      this.holder = holder;
      return view;
    } catch (failure) {
      holder.remove();
      throw failure;
    }
  }

  private replace(kind: ViewKind, mountView: MountView): ViewKind {
    const { view, holder } = this;
    this.view = this.mount(mountView);
    this.kind = kind;
    view.dispose();
    holder.remove();
    return this.settle();
  }

  private fallBack(): void {
    this.replace('2d', mountCanvasView);
    this.listener.tell(strings.contextLost);
  }

  private settle(message?: string): ViewKind {
    this.loading = false;
    if (message) this.listener.tell(message);
    this.listener.changed();
    return this.kind;
  }
}
