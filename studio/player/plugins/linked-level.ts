import type { LinkContents } from '../../engine/document/link';
import type { LoadedPlugin } from '../../engine/plugin/module';
import { dressingOf } from '../../views/dress';
import { paintSwatches } from '../../views/dress/swatch';
import { paintDressing } from '../dress';
import { themesFolder } from '../dress/built-in-theme';
import { linkedForms } from '../dress/linked-theme';
import { showLevel, type PageOptions } from '../page';
import type { Visit } from '../linked';
import { showSandboxedLevel } from './level';
import { modulesFor, startPainter } from './painter';

export function play(plugins: readonly LoadedPlugin[], link: LinkContents, visit: Visit): void {
  const { value, library, addresses } = link;

  const dress: PageOptions['dress'] = async (theme, shown) => {
    if (modulesFor(library, plugins).length === 0) return paintDressing(theme, library, shown);
    const painter = startPainter(library, plugins, shown);
    try {
      const forms = await linkedForms(theme, library, await painter.layerTypes(), themesFolder());
      return dressingOf(await paintSwatches(painter, forms));
    } finally {
      painter.dispose();
    }
  };

  const options = { ...visit, offers3d: true, library, addresses, dress };
  const modules = modulesFor(value, plugins);
  if (modules.length > 0) showSandboxedLevel(modules, value, options, visit.signal);
  else showLevel(value, options);
}
