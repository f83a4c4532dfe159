// What is wrong with the names that a document uses. Nothing here paints, so it is quick.
import type { Finding } from '../finding';
import type { LevelDocument } from '../level/document';
import type { LayerInfo } from '../registry/layer';
import { createLibrary } from '../theme/document';
import type { RecipeDocument } from '../theme/protocol';
import { resolveSkin, resolveTheme } from '../theme/resolve';
import { explainFlaw, withoutRepeats } from '../theme/verdict/explain-flaw';

/** The errors that resolving a theme, by day and by night, or a skin comes upon. */
export function flawsOf(
  document: RecipeDocument,
  library: readonly RecipeDocument[],
  types: readonly LayerInfo[],
): Finding[] {
  const known = createLibrary(library);
  const flaws =
    document.kind === 'skin'
      ? resolveSkin(document, types).flaws
      : [false, true].flatMap((night) => resolveTheme(document, known, types, { night }).flaws);
  return withoutRepeats(flaws.map(explainFlaw));
}

/** A level whose `theme` names nothing can still be played, so that is only a warning. */
export function levelThemeWarnings({ theme }: LevelDocument, library: readonly RecipeDocument[]): Finding[] {
  const known = createLibrary(library).ids('theme');
  if (theme === undefined || known.includes(theme)) return [];
  const finding = explainFlaw({ type: 'unknown-theme', pointer: '/theme', written: theme, known });
  const fix = /^(light|dark)$/.test(theme)
    ? `For the colour scheme, write "startScheme": "${theme}".`
    : finding.fix;
  return [{ ...finding, code: 'level/unknown-theme', severity: 'warning', fix }];
}

/** A board whose `theme` or `skin` names nothing is shown with the default, so those are only warnings. */
export function boardThemeWarnings(
  board: Partial<Record<'theme' | 'skin', unknown>>,
  library: readonly RecipeDocument[],
): Finding[] {
  return (['theme', 'skin'] as const).flatMap((kind) => {
    const [written, known] = [board[kind], createLibrary(library).ids(kind)];
    if (typeof written !== 'string' || known.includes(written)) return [];
    const finding = explainFlaw({ type: `unknown-${kind}`, pointer: `/${kind}`, written, known });
    return { ...finding, code: `board/unknown-${kind}`, severity: 'warning' };
  });
}
