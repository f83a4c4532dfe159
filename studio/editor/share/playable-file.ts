import type { LevelDocument } from '../../engine/level/document';
import type { CarriedTheme } from '../stage/carried-theme';

const SLOT = '<script type="application/json" id="playproof-level">';

/** Puts a level in the standalone player's page. With a `studioUrl`, its win screen offers Remix. */
export function fillPlayablePage(
  page: string,
  level: LevelDocument,
  studioUrl: string | undefined,
  theme: CarriedTheme = {},
): string {
  if (!page.includes(SLOT)) throw new Error('This is not the standalone player.');
  // With no "<" in it, no text can end the script or open a comment.
  const data = JSON.stringify({ level, studioUrl, ...theme }).replaceAll('<', '\\u003c');
  return page.replace(SLOT, () => SLOT + data);
}

export async function makePlayableFile(level: LevelDocument, studioUrl: string | undefined): Promise<string> {
  const response = await fetch(new URL('play/standalone.html', document.baseURI));
  const { themeToCarry } = await import('../stage/carried-theme');
  return fillPlayablePage(await response.text(), level, studioUrl, await themeToCarry(level));
}
