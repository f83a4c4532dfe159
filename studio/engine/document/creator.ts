// A theme as Abalassembly's creator saves it: a base, three colours, a density and an intensity.
import { error, hasError, warning, type Finding } from '../finding';
import { toHex } from '../maths/color';
import { createLibrary, type ThemeDocument, type ThemeParts } from '../theme/document';
import { lacksHash, parseColor } from '../theme/parse-color';
import type { RecipeDocument } from '../theme/protocol';
import { MOST_DENSITY, resolveTheme } from '../theme/resolve';
import { listChoices } from './fault';
import { toPointer, type JsonObject } from './pointer';
import { quote } from './problem';
import { plainOf } from './recipe-words';
import { slugOf } from './slug';
import { suggest } from './suggest';

/** The bases that it saves under another name than our id. */
const BASES = new Map(
  Object.entries({
    dark: 'obsidian',
    volcanique: 'volcanic',
    cuivre: 'copper',
    ardoise: 'slate',
    verre: 'glass',
    beton: 'concrete',
    corail: 'coral',
    glace: 'ice',
    carbone: 'carbon',
    banquise: 'pack-ice',
    marble_white: 'white-marble',
  }),
);

const SETTINGS = ['base', 'c1', 'c2', 'gutter', 'densite', 'intensite'];
const TEXTS = ['name', 'brief', 'author', 'license'] as const;
const OTHER_NAMES = new Map(
  Object.entries({
    density: 'densite',
    intensity: 'intensite',
    nom: 'name',
    title: 'name',
    description: 'brief',
    auteur: 'author',
  }),
);
const LEAST_FACTOR = 0.2;

/** Reads the keys of one saved theme, however they are cased or accented, and notes what is wrong with them. */
class SavedTheme {
  readonly findings: Finding[] = [];
  private readonly members = new Map<string, { key: string; value: unknown }>();

  constructor(saved: JsonObject) {
    for (const [key, value] of Object.entries(saved)) {
      const ours = OTHER_NAMES.get(plainOf(key)) ?? plainOf(key);
      const isKnown = [...SETTINGS, ...TEXTS, 'id'].includes(ours);
      const near = isKnown ? undefined : suggest(key, SETTINGS);
      if (isKnown && !this.members.has(ours)) {
        if (value !== null && value !== '') this.members.set(ours, { key, value });
      } else if (near && !(near.word in saved))
        this.refuse(
          key,
          `is not a key of a saved theme: did you mean ${near.word}?`,
          `Rename it to "${near.word}".`,
        );
      else this.leaveOut(key);
    }
  }

  private refuse(key: string, cause: string, fix: string): undefined {
    this.findings.push(error('import/bad-spec', toPointer([key]), `${quote(key)} ${cause}`, fix));
  }

  private leaveOut(key: string): undefined {
    const cause = `${quote(key)} has no meaning in a theme, and was left out.`;
    this.findings.push(warning('import/left-out', toPointer([key]), cause, 'Nothing needs doing.'));
  }

  text(name: string): string | undefined {
    const member = this.members.get(name);
    if (!member) return undefined;
    return ['string', 'number'].includes(typeof member.value)
      ? String(member.value).trim()
      : this.leaveOut(member.key);
  }

  base(ids: readonly string[]): string | undefined {
    const member = this.members.get('base');
    const names = [...ids, ...BASES.keys()];
    const fix = `Use ${listChoices(ids)}.`;
    if (!member) return this.refuse('base', 'is missing, so there is no theme to extend.', fix);
    const { key, value } = member;
    if (typeof value !== 'string') return this.refuse(key, 'must be text in double quotes.', fix);
    const found = names.find((name) => plainOf(name) === plainOf(value));
    if (found) return BASES.get(found) ?? found;
    const near = suggest(value, names)?.word;
    return this.refuse(
      key,
      `cannot be ${quote(value)}${near ? `: did you mean ${near}?` : '.'}`,
      near ? `Write "${near}".` : fix,
    );
  }

  color(name: string): string | undefined {
    const member = this.members.get(name);
    if (!member) return undefined;
    const written = typeof member.value === 'string' ? member.value.trim() : '';
    const color = lacksHash(written) ? `#${written}` : written;
    if (parseColor(color)) return color;
    return this.refuse(
      member.key,
      `is ${written && `${quote(written)}, which is `}not a colour.`,
      'Write one such as "#8a8a90".',
    );
  }

  factor(name: string): number | undefined {
    const member = this.members.get(name);
    if (!member) return undefined;
    const { key, value } = member;
    const factor =
      typeof value === 'string' && /^\s*\d*[.,]?\d+\s*$/.test(value)
        ? Number(value.replace(',', '.'))
        : value;
    const fix = `Use a number from ${LEAST_FACTOR} to ${MOST_DENSITY}.`;
    if (typeof factor !== 'number') return this.refuse(key, 'is not a number.', fix);
    // A slider that steps by 0.1 can stop at 2.2000000000000002.
    const rounded = Number(factor.toPrecision(12));
    return rounded >= LEAST_FACTOR && rounded <= MOST_DENSITY
      ? rounded
      : this.refuse(key, `is ${factor}, which is out of range.`, fix);
  }
}

/** A colour that is left out is the base's. */
function paletteOf(
  saved: SavedTheme,
  base: ThemeDocument | undefined,
  builtIns: readonly RecipeDocument[],
): ThemeParts['palette'] {
  const [c1, c2, gutter] = ['c1', 'c2', 'gutter'].map((name) => saved.color(name));
  if (!base || !(c1 ?? c2 ?? gutter)) return undefined;
  const own = resolveTheme(base, createLibrary(builtIns), []).theme.palette;
  const first = c1 ?? toHex(own.surface[0]);
  return {
    ...((c1 ?? c2) && { surface: [first, c2 ?? toHex(own.surface.at(-1)!)] }),
    ...((c1 ?? gutter) && { gutter: [first, gutter ?? toHex(own.gutter.at(-1)!)] }),
  };
}

/** The theme's id is the one that it would like, which may be taken. */
export function convertCreatorTheme(
  value: JsonObject,
  builtIns: readonly RecipeDocument[],
): { theme?: ThemeDocument; findings: Finding[] } {
  const saved = new SavedTheme(value);
  const library = createLibrary(builtIns);
  const base = saved.base(library.ids('theme'));
  const texts = Object.fromEntries(TEXTS.map((name) => [name, saved.text(name)]));
  const slugs = [saved.text('id'), texts.name].map(slugOf);
  const slug = slugs.find((each) => /^[a-z]/.test(each)) ?? `${base}-${slugs.find(Boolean) ?? 'custom'}`;
  const members = {
    ...{ kind: 'theme', version: 1, id: slug, ...texts, extends: base },
    palette: paletteOf(saved, library.themes(base ?? '')[0], builtIns),
    density: saved.factor('densite'),
    intensity: saved.factor('intensite'),
  };
  const { findings } = saved;
  return hasError(findings) ? { findings } : { theme: JSON.parse(JSON.stringify(members)), findings };
}
