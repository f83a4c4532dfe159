// Themes and skins as they are written, once they have passed their schemas.
import type { DocumentHeader } from '../document/document-header';
import type { Finish } from '../registry/layer';

/** CSS colours and `$palette` names. */
export type WrittenColors = string | readonly string[];

export interface LayerDocument extends Partial<Finish> {
  type: string;
  id?: string;
  seed?: number;
  hidden?: boolean;
  /** The `id` of another layer. */
  mask?: string;
  invertMask?: boolean;
  [parameter: string]: unknown;
}

export interface SurfaceMaterial {
  roughness: number;
  metalness: number;
  clearcoat: number;
  iridescence: number;
}

export const DEFAULT_MATERIAL: SurfaceMaterial = {
  roughness: 0.5,
  metalness: 0,
  clearcoat: 0,
  iridescence: 0,
};

export const DEFAULT_SKIN = 'kintsugi';

/** What an ejected marble leaves behind it. */
export interface TrailDocument {
  colors?: WrittenColors;
  core?: WrittenColors;
  particles?: number;
  burst?: number;
  seconds?: number;
}

export const MOST_PARTICLES = 40;

export const DEFAULT_TRAIL: Required<TrailDocument> = {
  colors: '$trim',
  core: '#ffffff',
  particles: MOST_PARTICLES,
  burst: 16,
  seconds: 0.7,
};

/** What `night`, or a theme that extends another, may override. */
export interface ThemeParts {
  seed?: number;
  tile?: boolean;
  palette?: Record<string, WrittenColors>;
  material?: Partial<SurfaceMaterial>;
  layers?: LayerDocument[];
  density?: number;
  intensity?: number;
  skin?: string;
  trail?: TrailDocument;
}

/** A theme as it is written. */
export interface ThemeDocument extends DocumentHeader<'theme'>, ThemeParts {
  extends?: string;
  night?: ThemeParts;
}

export const SIDES = ['black', 'white'] as const;

export type Side = (typeof SIDES)[number];

export interface SkinSide {
  /** From light to dark. */
  stops: readonly string[];
  material?: Partial<SurfaceMaterial>;
  layers?: LayerDocument[];
}

/** A skin as it is written. */
export interface SkinDocument extends DocumentHeader<'skin'>, Record<Side, SkinSide> {
  seed?: number;
  palette?: Record<string, WrittenColors>;
  /** These two are for both sides. A side's own come after them. */
  material?: Partial<SurfaceMaterial>;
  layers?: LayerDocument[];
}

/** Finds what `extends`, `skin` and a level's `theme` name: the pack's first, then the built-ins'. */
export interface Library {
  /** Every theme with that id, the pack's before the built-in. One that extends its own id gets the next. */
  themes(id: string): readonly ThemeDocument[];
  skin(id: string): SkinDocument | undefined;
  ids(kind: 'theme' | 'skin'): readonly string[];
}

/** Earlier documents hide later ones with the same id. */
export function createLibrary(documents: readonly (ThemeDocument | SkinDocument)[]): Library {
  const themes = documents.filter((each) => each.kind === 'theme');
  const skins = documents.filter((each) => each.kind === 'skin');
  return {
    themes: (id) => themes.filter((theme) => theme.id === id),
    skin: (id) => skins.find((skin) => skin.id === id),
    ids: (kind) => [...new Set((kind === 'theme' ? themes : skins).map(({ id }) => id))],
  };
}
