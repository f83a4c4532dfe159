import type { LinkContents } from '../../engine/document/link';
import type { LoadedPlugin } from '../../engine/plugin/module';
import { showLinkedBoard, type StartDresser } from '../board';
import { linkedRecipes } from '../board/linked-recipes';
import type { Visit } from '../linked';
import { modulesFor, startPainter } from './painter';
import { playSandboxed } from './sandboxed';

export function play(plugins: readonly LoadedPlugin[], link: LinkContents, visit: Visit): void {
  const startSandboxed: StartDresser = (shown) => {
    const painter = startPainter(link.library, plugins, shown);
    return { ...painter, recipes: async (outfit) => linkedRecipes(outfit, await painter.layerTypes()) };
  };
  const dresser = modulesFor(link.library, plugins).length > 0 ? startSandboxed : undefined;
  const modules = modulesFor(link.value, plugins);
  if (modules.length === 0) return void showLinkedBoard(link, visit, { dresser });
  playSandboxed(
    modules,
    link.value,
    ({ board }, shown) => showLinkedBoard(link, { ...visit, signal: shown }, { runtime: board, dresser }),
    visit.signal,
    visit,
  );
}
