// Warnings about what is hard to see.
import type { Finding } from '../../finding';
import { colorAt, type Color } from '../../maths/color';
import { SIDES, type Side, type ThemeDocument } from '../document';
import type { Theme } from '../recipe';
import { severityFor, type Thresholds } from './thresholds';
import { forWhom, lostWith } from './vision';

export type Pieces = Record<Side, Color>;

export interface Setting {
  written: ThemeDocument;
  theme: Theme;
  patches: readonly Color[];
  /** Such as " at night". Empty for a theme with no night. */
  when: string;
  limits: Thresholds;
}

const lostMarble = (color: Color, { patches, limits }: Setting): ReturnType<typeof lostWith> =>
  lostWith(color, patches, limits.marbleContrast, limits.lowContrastArea);

export const standsOut = (pieces: Pieces, setting: Setting): boolean =>
  SIDES.every((side) => lostMarble(pieces[side], setting).length === 0);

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
  const { written, theme, limits, when } = setting;
  const fault = severityFor(limits, 'low-contrast');
  const findings: Finding[] = [];
  for (const side of SIDES) {
    const lost = lostMarble(pieces[side], setting);
    if (lost.length === 0) continue;
    const cause = `The ${side} marbles of the skin "${theme.skin}" are hard to see on the surface${when}${forWhom(lost)}.`;
    const better = await betterSkin();
    const fix = `Make the surface lighter or darker, or name another "skin"${better ? `, such as "${better}"` : ''}.`;
    findings.push(
      fault('theme/low-contrast', written.skin ? '/skin' : pointerTo(setting, 'surface'), cause, fix),
    );
  }
  return findings;
}

export function hintWarnings(setting: Setting): Finding[] {
  const { theme, patches, limits } = setting;
  const fault = severityFor(limits, 'low-contrast');
  return (['move', 'push'] as const).flatMap((role) => {
    const lost = lostWith(
      colorAt(theme.palette[role], 0.5),
      patches,
      limits.hintContrast,
      limits.lowContrastArea,
    );
    const cause = `The hint for a ${role} is hard to see on the surface${setting.when}${forWhom(lost)}.`;
    const fix = `Give "${role}" in the palette a colour that is lighter or darker than the surface.`;
    return lost.length > 0
      ? fault('theme/low-contrast', pointerTo(setting, role, 'surface'), cause, fix)
      : [];
  });
}

export function sideWarnings({ black, white }: Pieces, limits: Thresholds): Finding[] {
  const fault = severityFor(limits, 'low-contrast');
  const lost = lostWith(white, [black], limits.sideContrast);
  const cause = `The marbles of the two sides are hard to tell apart${forWhom(lost)}.`;
  const fix = 'Make one side clearly lighter than the other.';
  return lost.length > 0 ? [fault('skin/low-contrast', '/white/stops', cause, fix)] : [];
}
