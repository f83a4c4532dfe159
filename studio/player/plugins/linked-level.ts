import type { LoadedPlugin } from '../../engine/plugin/module';
import { dressingOf } from '../../views/dress';
import { paintSwatches } from '../../views/dress/swatch';
import { paintDressing } from '../dress';
import { linkedForms } from '../dress/linked-theme';
import { showLevel, type PageOptions } from '../page';
import type { Visit } from '.';
import { showSandboxedLevel } from './level';
import { modulesFor, startPainter } from './painter';

export function play(plugins: readonly LoadedPlugin[], { link, studioUrl, signal }: Visit): void {
  const { value, library, addresses } = link;

  const dress: PageOptions['dress'] = async (theme, shown) => {
    if (modulesFor(library, plugins).length === 0) return paintDressing(theme, library, shown);
    const painter = startPainter(library, plugins, shown);
    try {
      const folder = new URL('themes/', location.href).href;
      const forms = await linkedForms(theme, library, await painter.layerTypes(), folder);
      return dressingOf(await paintSwatches(painter, forms));
    } finally {
      painter.dispose();
    }
  };

  const options = { studioUrl, offers3d: true, library, addresses, dress };
  const modules = modulesFor(value, plugins);
  if (modules.length > 0) showSandboxedLevel(modules, value, options, signal);
  else showLevel(value, { ...options, signal });
}
