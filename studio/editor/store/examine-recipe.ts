// Read, resolve, judge: what follows each change of a theme or a skin.
import { shallow } from 'zustand/shallow';
import { quote, verdictWithout } from '../../engine/document/problem';
import type { RecipeReader } from '../../engine/document/read-recipe';
import { hasError, warning, type Finding } from '../../engine/finding';
import type { Verdict } from '../../engine/solver/proof';
import type { RecipeDocument, ThemeRuntime, Trial } from '../../engine/theme/protocol';
import { localised, strings } from '../strings';
import { problemsToShow, type Examiner } from './analyse';
import { dragPause } from './drag-pause';
import { builtInsOf, type Shelf } from './library';
import { resolveRecipe } from './resolve-recipe';
import { openDocumentOf } from './selection';
import { shared } from './shared';
import type { Judgement, Resolved, StudioDocument, StudioState } from './state';
import type { StudioStore } from './studio-store';

export interface RecipeAnalysts {
  read: RecipeReader;
  shelf: Shelf;
  judge: ThemeRuntime['judge'];
  /** How long the text must rest before it is judged. A judge cannot be stopped, and would slow the stage. */
  restMs: number;
}

interface Ruling {
  /** The recipe that was judged, and then the rest of its library. */
  about: RecipeDocument[];
  findings: Finding[];
  judgement: Judgement;
}

export const verdictOn = (findings: readonly Finding[]): Verdict =>
  hasError(findings) ? verdictWithout(findings) : 'accepted';

/** A built-in is in no pack. */
export const thresholdsFor = ({ builtIn, pack }: StudioDocument): Trial['thresholds'] =>
  builtIn ? undefined : pack?.review;

const familyOf = (recipe: RecipeDocument): string[] =>
  [recipe.id, recipe.remixedFrom, 'extends' in recipe ? recipe.extends : undefined].flatMap((id) => id ?? []);

const areKin = (one: RecipeDocument, other: RecipeDocument): boolean =>
  familyOf(one).some((id) => familyOf(other).includes(id));

/** A copy starts out looking like its source. That is no fault, so it is told as a fact and not as a warning. */
function ruleOn(about: RecipeDocument[], all: Finding[], compared: RecipeDocument[] | undefined): Ruling {
  const isAbout = ({ code, cause, severity }: Finding, { kind, id }: RecipeDocument): boolean =>
    severity === 'warning' && code.endsWith('/near-duplicate') && cause.includes(`${kind} ${quote(id)}`);
  const alike = (compared ?? []).filter(
    (other) => areKin(about[0], other) && all.some((finding) => isAbout(finding, other)),
  );
  const findings = all.filter((finding) => !alike.some((other) => isAbout(finding, other)));
  const names = alike.map(({ id, name }) => localised(name) ?? id);
  return {
    about,
    findings,
    judgement: { verdict: verdictOn(findings), compared: compared?.length, alike: names },
  };
}

function sharedId(recipe: RecipeDocument, library: readonly RecipeDocument[]): Finding[] {
  const first = library.find(({ kind, id }) => kind === recipe.kind && id === recipe.id);
  if (!first || first === recipe) return [];
  const { cause, fix } = strings.sharedId(recipe.kind, quote(localised(first.name) ?? first.id));
  return [warning('document/shared-id', '/id', cause, fix)];
}

/** While this is the same, a pointer to a layer still means the same layer. */
const stackOf = ({ theme, skin }: Resolved): string =>
  [theme, skin.black, skin.white]
    .flatMap(({ layers }) => layers.map(({ pointers, seed }) => [pointers, seed]))
    .join();

export function examineRecipes(store: StudioStore, analysts: RecipeAnalysts): Examiner {
  const { read, shelf, judge, restMs } = analysts;
  let last:
    (Ruling & { key: string; stack: string; hadFlaws: boolean; types: object; terms?: string }) | undefined;
  let examinedKey: string | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  /** The first comparison paints every neighbour, which takes seconds. No verdict waits for that. */
  const warmUps = new Map<string, Promise<unknown>>();
  const warmKinds = new Set<string>();

  /** One trial at a time, and none for a text that has moved on while it waited. */
  function inTurn(isCurrent: () => boolean, trial: Parameters<typeof judge>[0]): Promise<Finding[] | false> {
    const findings = turn.then<Finding[] | false>(() => isCurrent() && judge(trial));
    turn = findings.catch(() => undefined);
    return findings;
  }

  function othersOf(state: StudioState): RecipeDocument[] {
    const document = openDocumentOf(state);
    const own = shelf.recipeOf(document);
    return shelf.libraryFor(document).filter((other) => other !== own);
  }

  async function examine(isCurrent: () => boolean): Promise<void> {
    const state = store.getState();
    const { text, openKey, night, solo, layerTypes: types } = state;
    const document = openDocumentOf(state);
    const [reading, recipe, library] = [read(text), shelf.recipeOf(document), shelf.libraryFor(document)];
    const isFresh = examinedKey !== openKey;
    examinedKey = openKey;
    const problemsWith = (findings: Finding[]): StudioState['problems'] =>
      problemsToShow(store.getState().problems, [...reading.problems, ...reading.place(findings)]);

    const resolution = recipe && resolveRecipe(recipe, library, types, night);
    const resolved = shared(state.resolved, resolution?.resolved);
    const picture = { recipe, resolved, locator: reading, failure: undefined };
    if (!recipe || !resolved || !resolution || !shelf.isSound(document)) {
      // What can be read of it still meets the resolver, so that every problem is told in one pass.
      const flaws = reading.salvaged ? resolveRecipe(reading.salvaged, library, types, night).findings : [];
      const problems = problemsWith(flaws);
      return store.setState({ ...picture, stale: true, problems, judgement: undefined, proofPending: false });
    }

    const { findings: flaws } = resolution;
    const others = othersOf(state);
    const [about, stack, ours] = [[recipe, ...others], stackOf(resolved), sharedId(recipe, library)];
    const thresholds = thresholdsFor(document);
    const terms = JSON.stringify(thresholds);
    const show = (ruling: Ruling): void => {
      last = { ...ruling, key: openKey, stack, hadFlaws: flaws.length > 0, types, terms };
      const { findings, judgement } = ruling;
      const problems = problemsWith([...findings, ...ours]);
      store.setState({ problems, judgement, proofPending: false });
    };
    const known =
      last?.types === types && last.terms === terms && shallow(last.about, about) ? last : undefined;
    // The last findings stand until the next come, or the notes in the inspector would jump during a drag.
    const held =
      last?.key === openKey && last.stack === stack && last.types === types && !last.hadFlaws
        ? last.findings
        : [];
    const { layers } = recipe.kind === 'skin' ? resolved.skin[state.side] : resolved.theme;
    store.setState({
      ...picture,
      stale: false,
      solo: solo !== undefined && solo < layers.length ? solo : undefined,
      problems: problemsWith([...(known?.findings ?? (flaws.length > 0 ? flaws : held)), ...ours]),
      judgement:
        known?.judgement ?? (flaws.length > 0 ? ruleOn(about, flaws, undefined).judgement : undefined),
      proofPending: !known,
    });
    if (known?.judgement.compared !== undefined) return;

    if (!isFresh) await new Promise((resolve) => setTimeout(resolve, restMs));
    if (isCurrent()) await dragPause(store);
    if (!isCurrent()) return;
    const compared = others.filter(({ kind }) => kind === recipe.kind);
    const builtIns = builtInsOf(state.documents);
    const neighbours = compared.map((other) => ({ document: other, isBuiltIn: builtIns.includes(other) }));
    const trial = { document: recipe, library, neighbours, thresholds };
    if (!warmKinds.has(recipe.kind)) {
      const alone = known?.findings ?? (await inTurn(isCurrent, { ...trial, neighbours: [] }));
      if (!alone || !isCurrent()) return;
      show(ruleOn(about, alone, undefined));
      // A rejected recipe is compared with none, so it would warm nothing.
      if (hasError(alone)) return;
      if (!warmUps.has(recipe.kind))
        warmUps.set(
          recipe.kind,
          judge(trial).finally(() => warmKinds.add(recipe.kind)),
        );
      // Its failure may be another document's.
      await warmUps.get(recipe.kind)!.catch(() => undefined);
    }
    const findings = await inTurn(isCurrent, trial);
    if (findings && isCurrent()) show(ruleOn(about, findings, compared));
  }

  return {
    examine,
    inputs: (state) => [state.night, thresholdsFor(openDocumentOf(state)), ...othersOf(state)],
  };
}
