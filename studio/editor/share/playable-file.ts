import type { BoardDocument } from '../../engine/board/document';
import type { LevelDocument } from '../../engine/level/document';
import type { PluginAddress, PluginModule } from '../../engine/plugin/module';
import type { CarriedTheme } from '../stage/carried-theme';
import type { CarriedDressing } from './carried-dressing';

const SLOT = '<script type="application/json" id="playproof-level">';

type Playable = LevelDocument | BoardDocument;

interface CarriedPlugins {
  /** To play with. They stay text until the page hands them to its sandbox. */
  modules: PluginModule[];
  /** For Remix. */
  addresses: PluginAddress[];
}

/** Puts a level or a board in its standalone player's page. With a `studioUrl`, the page offers Remix. */
export function fillPlayablePage(
  page: string,
  playable: Playable,
  studioUrl: string | undefined,
  carried: (CarriedTheme | CarriedDressing) & Partial<CarriedPlugins> = {},
): string {
  if (!page.includes(SLOT)) throw new Error('This is not the standalone player.');
  const held = playable.kind === 'board' ? { board: playable } : { level: playable };
  // With no "<" in it, no text can end the script or open a comment.
  const data = JSON.stringify({ ...held, studioUrl, ...carried }).replaceAll('<', '\\u003c');
  return page.replace(SLOT, () => SLOT + data);
}

export async function makePlayableFile(
  playable: Playable,
  studioUrl: string | undefined,
  plugins: CarriedPlugins,
): Promise<string> {
  const isBoard = playable.kind === 'board';
  const page = `standalone${isBoard ? '-board' : ''}${plugins.modules.length > 0 ? '-plugins' : ''}`;
  const response = await fetch(new URL(`play/${page}.html`, document.baseURI));
  const theme = isBoard
    ? await (await import('./carried-dressing')).dressingToCarry(playable)
    : await (await import('../stage/carried-theme')).themeToCarry(playable);
  // A folder's paths stay on the author's machine.
  const modules = plugins.modules.map(({ file, code }) => ({ file: file.replace(/.*[/\\]/, ''), code }));
  return fillPlayablePage(await response.text(), playable, studioUrl, { ...theme, ...plugins, modules });
}
