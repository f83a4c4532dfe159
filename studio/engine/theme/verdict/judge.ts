// The verdict on a theme or a skin that has passed its schema.
import { paletteSlips } from '../../document/palette-slips';
import { quote } from '../../document/problem';
import { warning, type Finding } from '../../finding';
import type { Color } from '../../maths/color';
import { faultIn } from '../../plugin/fault';
import type { LayerInfo } from '../../registry/layer';
import { createLibrary, SIDES, type Library, type SkinDocument, type ThemeDocument } from '../document';
import type { Flaw } from '../flaw';
import type { Painter } from '../paint/painter';
import type { RecipeDocument, Trial } from '../protocol';
import type { Recipe, Theme } from '../recipe';
import { resolveSkin, resolveTheme } from '../resolve';
import { hintWarnings, pieceWarnings, sideWarnings, standsOut, type Pieces } from './contrast';
import { explainFlaw, withoutRepeats } from './explain-flaw';
import { idleFindings, refusalOf } from './layer-findings';
import { distanceBetween, SURVEY_SIZE, surveyOf, type Survey } from './survey';
import { DEFAULT_THRESHOLDS, severityFor, type Thresholds } from './thresholds';

const MOST_SURVEYS = 1000;

interface Resolved {
  /** A theme by day and then, if it has one, by night. A skin's two sides. */
  recipes: Recipe[];
  flaws: Flaw[];
}

const meanOf = (colors: readonly Color[]): Color => {
  const channel = (at: number): number => colors.reduce((sum, color) => sum + color[at], 0) / colors.length;
  return [channel(0), channel(1), channel(2), 1];
};

/** A neighbour that stops a plugin is for its own verdict to tell. */
function unlessPluginFault(failure: unknown): undefined {
  if (!faultIn(failure)) throw failure;
}

export class Judge {
  /** Undefined for a recipe that cannot be painted. */
  private readonly surveys = new Map<string, Promise<Survey | undefined>>();

  constructor(
    private readonly painter: Painter,
    private readonly types: readonly LayerInfo[],
  ) {}

  async findings({ document, library: documents, neighbours, thresholds }: Trial): Promise<Finding[]> {
    const limits = { ...DEFAULT_THRESHOLDS, ...thresholds };
    const { source } = this.painter;
    const library = createLibrary(documents);
    const { recipes, flaws } = this.resolve(document, library);
    const findings = flaws.map(explainFlaw);
    for (const recipe of recipes) {
      const refusal = await refusalOf(source, recipe);
      if (refusal) return withoutRepeats([...findings, refusal]);
    }
    // With a stand-in for a colour, each layer can still be judged. With a layer or a parent missing, none can.
    if (flaws.every(({ type }) => ['bad-color', 'unknown-name', 'unknown-skin'].includes(type)))
      findings.push(...(await idleFindings(source, recipes)));
    if (flaws.length > 0) return withoutRepeats(findings);

    findings.push(...paletteSlips(document, documents));
    if (document.kind === 'skin') findings.push(...sideWarnings((await this.piecesOf(document))!, limits));
    else
      for (const theme of recipes as Theme[])
        findings.push(...(await this.contrast(document, theme, recipes.length > 1, library, limits)));
    return withoutRepeats([...findings, ...(await this.duplicates(document, neighbours, library, limits))]);
  }

  async distances({ document, library: documents, neighbours }: Trial): Promise<(number | null)[]> {
    const library = createLibrary(documents);
    const distances: (number | null)[] = [];
    for (const other of neighbours) {
      const distance = await this.distance(document, other.document, library);
      distances.push(Number.isFinite(distance) ? distance : null);
    }
    return distances;
  }

  /** How unlike two themes look by day, or two skins on the side where they differ more. */
  async distance(one: RecipeDocument, other: RecipeDocument, library: Library): Promise<number> {
    const [ones, others] = [one, other].map((document) => this.resolve(document, library));
    if (one.kind !== other.kind || ones.flaws.length + others.flaws.length > 0) return Infinity;
    let distance = 0;
    for (const at of one.kind === 'skin' ? [0, 1] : [0]) {
      // On one seed, so that the luck of a roll neither hides a copy nor makes one.
      const mine = await this.survey({ ...ones.recipes[at], seed: 0 });
      const theirs = await this.survey({ ...others.recipes[at], seed: 0 }).catch(unlessPluginFault);
      distance = Math.max(distance, mine && theirs ? distanceBetween(mine, theirs) : Infinity);
    }
    return distance;
  }

  private resolve(document: RecipeDocument, library: Library): Resolved {
    if (document.kind === 'skin') {
      const { skin, flaws } = resolveSkin(document, this.types);
      return { recipes: SIDES.map((side) => skin[side]), flaws };
    }
    const [day, night] = [false, true].map((night) => resolveTheme(document, library, this.types, { night }));
    const forms = night.theme.isNight ? [day, night] : [day];
    return { recipes: forms.map(({ theme }) => theme), flaws: forms.flatMap(({ flaws }) => flaws) };
  }

  private survey(recipe: Recipe): Promise<Survey | undefined> {
    const key = JSON.stringify(recipe);
    const paint = async (): Promise<Survey | undefined> =>
      (await refusalOf(this.painter.source, recipe))
        ? undefined
        : surveyOf((await this.painter.paint(recipe, SURVEY_SIZE, ['picture'])).picture);
    if (this.surveys.size >= MOST_SURVEYS) this.surveys.delete(this.surveys.keys().next().value!);
    if (!this.surveys.has(key)) this.surveys.set(key, paint());
    return this.surveys.get(key)!;
  }

  /** The mean colour of each side's marbles, with their layers. */
  private async piecesOf(written: SkinDocument | undefined): Promise<Pieces | undefined> {
    if (!written) return undefined;
    const { skin } = resolveSkin(written, this.types);
    const [black, white] = [await this.survey(skin.black), await this.survey(skin.white)];
    return black && white && { black: meanOf(black.patches), white: meanOf(white.patches) };
  }

  private async contrast(
    written: ThemeDocument,
    theme: Theme,
    hasNight: boolean,
    library: Library,
    limits: Thresholds,
  ): Promise<Finding[]> {
    const { patches } = (await this.survey(theme))!;
    const setting = {
      written,
      theme,
      patches,
      limits,
      when: !hasNight ? '' : theme.isNight ? ' at night' : ' by day',
    };
    const betterSkin = async (): Promise<string | undefined> => {
      for (const id of library.ids('skin')) {
        const pieces = await this.piecesOf(library.skin(id));
        if (pieces && standsOut(pieces, setting)) return id;
      }
      return undefined;
    };
    const pieces = await this.piecesOf(library.skin(theme.skin));
    return [...(pieces ? await pieceWarnings(setting, pieces, betterSkin) : []), ...hintWarnings(setting)];
  }

  private async duplicates(
    document: RecipeDocument,
    neighbours: Trial['neighbours'],
    library: Library,
    limits: Thresholds,
  ): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const { document: other, file, isBuiltIn } of neighbours) {
      const distance =
        other.kind === document.kind ? await this.distance(document, other, library) : Infinity;
      if (distance >= limits.nearDuplicate) continue;
      const name = `the ${other.kind} ${quote(other.id)}${file ? ` (${file})` : ''}`;
      const cause = `It is a near-duplicate of ${name}: their pictures are ${distance.toFixed(1)} apart, and two that look different are at least ${limits.nearDuplicate}.`;
      const fault = isBuiltIn ? warning : severityFor(limits, 'near-duplicate');
      findings.push(
        fault(
          `${document.kind}/near-duplicate`,
          '/id',
          cause,
          'Change its colours or its layers, or remove one of the two.',
        ),
      );
    }
    return findings;
  }
}
