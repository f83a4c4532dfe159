// The half of contact-sheet.ts that runs in the browser.
import { createLibrary, DEFAULT_SKIN } from '../studio/engine/theme/document';
import { createThemeRuntime } from '../studio/engine/theme/local-runtime';
import type { RecipeDocument } from '../studio/engine/theme/protocol';
import { resolveSkin, resolveTheme } from '../studio/engine/theme/resolve';
import { paintExtras } from '../studio/hosts/browser/paint-extras';
import { createBrowserPaintHost } from '../studio/hosts/browser/paint-host';
import { builtInLayers, builtInLayerTypes } from '../studio/hosts/built-in-layers';
import { mountFlatBoard, paintMarble, SAMPLE_BOARD } from '../studio/views/board';
import { FLAT_MAPS, SOLID_MAPS, type Dressing, type MountBoardView } from '../studio/views/board-view';
import { paintDressing } from '../studio/views/board/paint-dressing';
import { mountSolidBoard, mountSolidMarbles } from '../studio/views/three/board';

export type Sheet = '2d' | '3d' | 'skins';

export interface Order {
  sheet: Sheet;
  documents: RecipeDocument[];
  library: RecipeDocument[];
  /** The width of each picture, in px. */
  size: number;
  night: boolean;
  /** A MIME type. */
  format: string;
  /** The labels' font, in base 64. */
  font: string;
}

/** `view` is the height of the mounted view, and `height` that of its place on the sheet, as shares of the width. */
const SHEETS = {
  '2d': { mount: mountFlatBoard, maps: FLAT_MAPS, view: 1, height: 0.92 },
  '3d': { mount: mountSolidBoard, maps: SOLID_MAPS, view: 0.76, height: 0.76 },
  skins: { mount: mountSolidMarbles, maps: [...FLAT_MAPS, ...SOLID_MAPS], view: 0.5, height: 0.82 },
} as const;
const LOOKS = { day: { paper: '#e9e7e3', ink: '#2b2a28' }, night: { paper: '#191b21', ink: '#d5d8e0' } };
const LABEL = 34;
const MARGIN = 12;
const QUALITY = 0.84;

const runtime = createThemeRuntime(
  builtInLayers,
  createBrowserPaintHost(async () => paintExtras),
);

function dressingFor(
  subject: RecipeDocument,
  { library: documents, sheet, size, night }: Order,
): Promise<Dressing> {
  const library = createLibrary(documents);
  const plain = { kind: 'theme', version: 1, id: 'plain', night: {} } as const;
  const { theme } = resolveTheme(subject.kind === 'theme' ? subject : plain, library, builtInLayerTypes, {
    night,
  });
  const written =
    subject.kind === 'skin' ? subject : (library.skin(theme.skin) ?? library.skin(DEFAULT_SKIN)!);
  const { skin } = resolveSkin(written, builtInLayerTypes);
  const sharp = size > 320 ? 1024 : 512;
  const sizes = sheet === 'skins' ? { theme: 4, skin: sharp } : { theme: sharp, skin: 256 };
  return paintDressing(runtime, { theme, skin }, SHEETS[sheet].maps, sizes);
}

/** `shoot` resolves in the task that drew the canvas, while WebGL still has the pixels. */
function openCamera(
  mount: MountBoardView,
  width: number,
  height: number,
): { shoot(dressing: Dressing): Promise<HTMLCanvasElement>; close(): void } {
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = `width:${width}px;height:${height}px`;
  const view = mount(box);
  const canvas = box.querySelector('canvas');
  if (!canvas) throw new Error(box.textContent ?? '');
  view.draw(SAMPLE_BOARD);
  return {
    shoot: (dressing) =>
      new Promise((resolve) => {
        view.dress(dressing);
        new MutationObserver((_, observer) => {
          if (!box.querySelector('[aria-busy=false]')) return;
          observer.disconnect();
          resolve(canvas);
        }).observe(box, { subtree: true, attributeFilter: ['aria-busy'] });
      }),
    close() {
      view.dispose();
      box.remove();
    },
  };
}

/** Gives a data URL. */
export async function renderSheet(order: Order): Promise<string> {
  const { sheet, documents, size } = order;
  const { mount, view, height } = SHEETS[sheet];
  const { paper, ink } = LOOKS[order.night ? 'night' : 'day'];
  document.fonts.add(await new FontFace('Label', `url(data:font/woff2;base64,${order.font})`).load());

  const columns = Math.ceil(Math.sqrt(documents.length * height));
  const [across, down] = [size + MARGIN, Math.round(size * height) + LABEL];
  const canvas = document.createElement('canvas');
  canvas.width = columns * across + MARGIN;
  canvas.height = Math.ceil(documents.length / columns) * down + 2 * MARGIN;
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, {
    fillStyle: ink,
    font: '15px Label',
    textAlign: 'center',
    imageSmoothingQuality: 'high',
  });

  const camera = openCamera(mount, size, Math.round(size * view));
  for (const [index, subject] of documents.entries()) {
    const [left, top] = [MARGIN + (index % columns) * across, MARGIN + Math.floor(index / columns) * down];
    const dressing = await dressingFor(subject, order);
    const shot = await camera.shoot(dressing);
    pen.drawImage(
      shot,
      left,
      top + Math.round(Math.min(0, (height - view) / 2) * size),
      size,
      Math.round(size * view),
    );
    if (sheet === 'skins')
      for (const [at, painted] of [dressing.skin.black, dressing.skin.white].entries())
        paintMarble(pen, painted, left + size * (0.33 + 0.34 * at), top + size * 0.655, size * 0.15);
    pen.fillText(subject.id, left + size / 2, top + down - LABEL / 2);
  }
  camera.close();
  return canvas.toDataURL(order.format, QUALITY);
}
