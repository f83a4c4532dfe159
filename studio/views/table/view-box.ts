import { mountFlatTable } from '../board';
import { FLAT_MAPS, SOLID_MAPS, type Dressing } from '../board-view';
import { mountMap } from '../map';
import { element } from '../play/element';
import {
  isLarge,
  type MountTableView,
  type TableListener,
  type TablePicture,
  type TableView,
  type TableViewName,
} from '../table-view';
import { mountTextTable } from '../text';
import type { TableOptions } from './contract';
import { strings } from './strings';

const suits = ({ theme, skin }: Dressing, name: TableViewName): boolean =>
  name === '1d' ||
  (name === '2d' ? FLAT_MAPS : SOLID_MAPS).every((map) =>
    [theme, skin.black, skin.white].every(({ maps }) => maps[map]),
  );

export interface BoxListener extends TableListener {
  changed(): void;
  tell(message: string): void;
}

/** The square that holds one view at a time. three is fetched only when 3D is asked for. */
export class ViewBox {
  readonly element = element('div', { class: 'pt-box' });
  name: TableViewName = '2d';
  wanted: TableViewName = '2d';
  view: TableView | undefined;
  private mounted: { by: MountTableView; holder: HTMLElement } | undefined;
  private mountSolid: MountTableView | undefined;
  private picture: TablePicture | undefined;
  private readonly dressings: Partial<Record<TableViewName, Dressing>> = {};
  private latestRequest = 0;

  constructor(
    private readonly listener: BoxListener,
    private readonly load3d: TableOptions['load3d'],
  ) {}

  async choose(name: TableViewName): Promise<TableViewName> {
    const request = ++this.latestRequest;
    this.wanted = name;
    if (name === '3d' && !this.mountSolid) {
      this.listener.changed();
      this.mountSolid = await this.load3d?.().catch(() => undefined);
      if (request !== this.latestRequest) return this.name;
      if (!this.mountSolid) this.listener.tell(strings.notLoaded);
    }
    if (name !== '3d' || this.mountSolid) this.name = name;
    this.wanted = this.name;
    this.remount();
    this.listener.changed();
    return this.name;
  }

  dress(dressing: Dressing): void {
    for (const name of ['1d', '2d', '3d'] as const)
      if (suits(dressing, name)) this.dressings[name] = dressing;
    if (suits(dressing, this.name)) this.view?.dress(dressing);
    this.showWait();
  }

  draw(picture: TablePicture): void {
    this.picture = picture;
    if (!this.remount()) this.view?.draw(picture);
  }

  dispose(): void {
    this.latestRequest++;
    this.unmount();
    this.picture = undefined;
  }

  /** A board in 2D or 3D shows nothing until its theme is painted. */
  private showWait(): void {
    const { picture, name, element: box } = this;
    const isBare = picture && name !== '1d' && !isLarge(picture.scene) && !this.dressings[name];
    if (isBare) box.dataset.wait = strings.painting;
    else delete box.dataset.wait;
  }

  private unmount(): void {
    this.view?.dispose();
    this.mounted?.holder.remove();
    this.view = this.mounted = undefined;
  }

  /** Whether it had to change the view, which then shows the last picture. */
  private remount(): boolean {
    const { picture, name } = this;
    if (!picture) return false;
    const flat = isLarge(picture.scene) ? mountMap : mountFlatTable;
    const by = { '1d': mountTextTable, '2d': flat, '3d': this.mountSolid! }[name];
    if (by === this.mounted?.by) return false;
    this.unmount();
    this.mounted = { by, holder: this.element.appendChild(element('div', { class: 'pt-holder' })) };
    this.element.dataset.view = name;
    try {
      this.view = by(this.mounted.holder, this.listener);
    } catch (failure) {
      if (name !== '3d') throw failure;
      this.listener.tell(strings.noWebGl);
      this.name = this.wanted = '2d';
      return this.remount();
    }
    const dressing = this.dressings[name];
    if (dressing) this.view.dress(dressing);
    this.showWait();
    this.view.draw({ ...picture, glides: false });
    return true;
  }
}
