// What people write in a theme, in English and in French, and what we call it.
import { suggest, type Suggestion } from './suggest';

/** Each row is their words, then ours. The first of ours that the place has is offered. */
type Glossary = readonly (readonly [theirs: string, ours: string])[];

export const LAYER_KEYS: Glossary = [
  ['alpha opacite transparency transparence', 'opacity'],
  ['intensity intensite strength force amount', 'opacity'],
  ['graine randomseed random rng', 'seed'],
  [
    'color colors colour colours couleur couleurs tint teinte stroke strokecolor fill fillcolor',
    'color colors',
  ],
  ['stops palette gradient colorfrom colorto startcolor endcolor c', 'colors color'],
  ['epaisseur thickness largeur width linewidth strokewidth weight w', 'width radius gap size sharpness'],
  ['size taille radius rayon r diameter', 'radius scale size width count'],
  ['scale echelle zoom', 'scale size radius wavelength width count'],
  [
    'turbulence distortion distorsion noise bruit chaos jitter wobble',
    'wander warp jag meander figure ragged bend disorder spread',
  ],
  [
    'wander warp jag meander jagged irregularity randomness',
    'wander warp jag meander figure ragged bend disorder',
  ],
  ['amplitude amp', 'sway meander bend height'],
  ['frequence frequency freq', 'wavelength scale count'],
  ['period periode wavelength spacing espacement', 'wavelength scale count'],
  ['density densite number nombre num n nb quantity quantite lines', 'count'],
  ['count density densite', 'scale'],
  ['longueur length len', 'length stretch'],
  ['blendmode mode blending composite fusion mixblendmode globalcompositeoperation', 'blend'],
  ['blur flou softness feather', 'soften'],
  ['rotation rotate direction orientation', 'angle'],
  ['position pos center centre origin x y at', 'at from points'],
  ['start', 'from'],
  ['end', 'to'],
  ['depth profondeur hauteur relief bump elevation', 'height'],
  ['emissive emission lueur light halo', 'glow'],
  ['metallic metal', 'metalness'],
  ['rugosite rough gloss shininess', 'roughness'],
  ['branches forks ramification', 'branching'],
  ['curvature courbure curve', 'bend meander sway'],
  ['masque clip', 'mask'],
  ['invert inverted inverse', 'invertMask'],
  ['visible enabled disabled hide', 'hidden'],
  ['name nom label', 'id'],
  ['url href source file image data', 'src'],
  ['texte content string', 'text'],
  ['fontsize', 'size'],
  ['path d coordinates', 'points'],
  ['kind layer layertype', 'type'],
  // Nothing moves, and "speed" is no slip for "seed".
  ['speed vitesse', ''],
];

export const LAYER_TYPES: Glossary = [
  ['degrade linear radial lineargradient radialgradient fill solid background', 'gradient'],
  ['courbes arcs swirls', 'curves'],
  ['poussiere specks speckle speckles dots stars sparkles particles glitter sand', 'dust'],
  ['vagues ondes ripples dunes', 'waves'],
  ['caustiques light pools', 'caustics'],
  ['veines marble marbling', 'veins'],
  ['rayures stries lines hairlines scratches brushed streaks', 'stripes'],
  ['reflet brillance shine gloss highlight glare', 'sheen'],
  ['taches spots patches stains blobs moss', 'blotches'],
  ['pits holes craters trous', 'pores'],
  ['fissures craquelures fractures lightning', 'cracks'],
  ['wood woodgrain bois rings', 'grain'],
  ['resin resine rivieres resinrivers', 'rivers'],
  ['bruit perlin simplex fbm fractal fractalnoise clouds turbulence', 'noise'],
  ['voronoi worley cellules mosaic honeycomb', 'cells'],
  ['tissage fabric cloth carbon twill', 'weave'],
  ['line polygon polyline shape trace', 'path'],
  ['texte label', 'text'],
  ['picture photo bitmap texture logo', 'image'],
];

/** For every object of a theme or a skin but a layer. */
export const RECIPE_KEYS: Glossary = [
  ['color colors colour colours couleurs gradient', 'stops palette'],
  ['base parent inherits from', 'extends'],
  ['couches calques', 'layers'],
  ['nuit dark', 'night black'],
  ['noir', 'black'],
  ['blanc light', 'white'],
  ['graine', 'seed'],
  ['densite', 'density'],
  ['intensite', 'intensity'],
  ['seamless tileable tiled tiling repeat', 'tile'],
  ['marbles billes', 'skin'],
  ['materiau matiere', 'material'],
  ['metallic metal', 'metalness'],
  ['rugosite rough', 'roughness'],
  ['nom', 'name'],
];

/** With no case, accents or separators. */
export const plainOf = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/[\p{M}\s_-]/gu, '')
    .toLowerCase();

/** `minRadius` and `couleur2` are parts of what we write as one list. */
export const stemOf = (word: string): string => plainOf(word).replace(/^(min|max)|(min|max|range|\d+)$/g, '');

/** The one of `known` that was meant: by its meaning if the glossary has it, and otherwise by its spelling. */
export function translate(
  written: string,
  known: readonly string[],
  glossary: Glossary,
): Suggestion | undefined {
  const spelt = suggest(written, known);
  if (spelt && plainOf(spelt.word) === plainOf(written)) return spelt;
  function meaningOf(word: string | undefined): Suggestion | undefined {
    const rows = glossary.filter(([theirs]) => theirs.split(' ').includes(word!));
    const meant = [word, ...rows.flatMap(([, ours]) => ours.split(' '))].find((each) =>
      known.includes(each!),
    );
    return meant === spelt?.word ? spelt : meant ? { word: meant, isCase: false, isSure: false } : undefined;
  }
  const stem = stemOf(written);
  const theirs = glossary.flatMap(([words]) => words.split(' '));
  // A word that the glossary knows is no slip of the fingers, though it may have no meaning here.
  if (theirs.includes(stem)) return meaningOf(stem);
  const near = suggest(stem, theirs);
  return meaningOf(stem) ?? spelt ?? (near?.isSure && stem.length > 4 ? meaningOf(near.word) : undefined);
}
