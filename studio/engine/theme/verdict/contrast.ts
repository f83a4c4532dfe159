// Warnings about what is hard to see.
import { warning, type Finding } from '../../finding';
import { colorAt, type Color } from '../../maths/color';
import { SIDES, type Side, type ThemeDocument } from '../document';
import type { Theme } from '../recipe';
import { forWhom, lostWith } from './vision';

/** The least CIEDE2000 differences. A hint needs less, as it also has a shape and a keyline. */
const LEAST = { piece: 10, hint: 7, sides: 20 };

export type Pieces = Record<Side, Color>;

export interface Setting {
  written: ThemeDocument;
  theme: Theme;
  patches: readonly Color[];
  /** Such as " at night". Empty for a theme with no night. */
  when: string;
}

export const standsOut = (pieces: Pieces, patches: readonly Color[]): boolean =>
  SIDES.every((side) => lostWith(pieces[side], patches, LEAST.piece).length === 0);

/** The first of the palette's roles that the document writes, by night before by day. */
function pointerTo({ written, theme }: Setting, ...roles: string[]): string {
  for (const role of roles) {
    if (theme.isNight && written.night?.palette?.[role]) return `/night/palette/${role}`;
    if (written.palette?.[role]) return `/palette/${role}`;
  }
  return theme.isNight && written.night ? '/night' : '';
}

/** `betterSkin` is asked only when it is needed. */
export async function pieceWarnings(
  setting: Setting,
  pieces: Pieces,
  betterSkin: () => Promise<string | undefined>,
): Promise<Finding[]> {
  const { written, theme, patches, when } = setting;
  const findings: Finding[] = [];
  for (const side of SIDES) {
    const lost = lostWith(pieces[side], patches, LEAST.piece);
    if (lost.length === 0) continue;
    const cause = `The ${side} marbles of the skin "${theme.skin}" are hard to see on the surface${when}${forWhom(lost)}.`;
    const better = await betterSkin();
    const fix = `Make the surface lighter or darker, or name another "skin"${better ? `, such as "${better}"` : ''}.`;
    findings.push(
      warning('theme/low-contrast', written.skin ? '/skin' : pointerTo(setting, 'surface'), cause, fix),
    );
  }
  return findings;
}

export function hintWarnings(setting: Setting): Finding[] {
  return (['move', 'push'] as const).flatMap((role) => {
    const lost = lostWith(colorAt(setting.theme.palette[role], 0.5), setting.patches, LEAST.hint);
    const cause = `The hint for a ${role} is hard to see on the surface${setting.when}${forWhom(lost)}.`;
    const fix = `Give "${role}" in the palette a colour that is lighter or darker than the surface.`;
    return lost.length > 0
      ? warning('theme/low-contrast', pointerTo(setting, role, 'surface'), cause, fix)
      : [];
  });
}

export function sideWarnings({ black, white }: Pieces): Finding[] {
  const lost = lostWith(white, [black], LEAST.sides);
  const cause = `The marbles of the two sides are hard to tell apart${forWhom(lost)}.`;
  const fix = 'Make one side clearly lighter than the other.';
  return lost.length > 0 ? [warning('skin/low-contrast', '/white/stops', cause, fix)] : [];
}
