// What the galleries of themes and of skins share.
import type { Args, Meta } from '@storybook/react-vite';
import { useMemo, type ReactNode } from 'react';
import type { JsonSchema } from '../../engine/registry/document-schema';
import type { RecipeDocument } from '../../engine/theme/protocol';
import { mountFlatBoard, paintMarble, SAMPLE_BOARD } from '../../views/board';
import { FLAT_MAPS, SOLID_MAPS } from '../../views/board-view';
import { paintDressing } from '../../views/board/paint-dressing';
import { localised } from '../strings';
import { resolveRecipe } from '../store/resolve-recipe';
import type { Resolved } from '../store/state';
import { showPixels } from '../theme/stage/panes/pixels';
import { Catalogue } from './Catalogue';
import { controlsFor, valuesIn, type Part } from './controls';
import { Figure, type Show } from './Figure';
import { inTurn, layerTypes, painter } from './painter';

const library = Object.values(
  import.meta.glob<RecipeDocument>('../../../recipes/*/*.json', { eager: true, import: 'default' }),
);
const THUMBNAIL_PX = 128;

interface RecipePart extends Part {
  recipe: RecipeDocument;
  /** The parameters that a document writes under `material`. */
  materialKeys: string[];
}

const scalarsOf = ({ properties = {} }: JsonSchema): Part['params'] =>
  Object.fromEntries(
    Object.entries(properties).filter(
      ([, { type, default: fallback }]) => fallback !== undefined && type !== 'object' && type !== 'array',
    ),
  ) as Part['params'];

const pick = (from: object, isKept: (key: string) => boolean): Part['example'] =>
  Object.fromEntries(Object.entries(from).filter(([key]) => isKept(key)));

/** Each built-in recipe of a kind, with the plain settings that its schema has. */
export function recipeParts(kind: RecipeDocument['kind'], schema: JsonSchema): RecipePart[] {
  const material = scalarsOf(schema.properties!.material);
  const params = { ...scalarsOf(schema), ...material };
  const skins = library.filter((each) => each.kind === 'skin').map(({ id }) => id);
  if (params.skin) params.skin = { ...params.skin, type: 'string', enum: skins } as Part['params'][string];
  return library
    .filter((recipe) => recipe.kind === kind)
    .map((recipe) => ({
      key: recipe.id,
      title: localised(recipe.name) ?? recipe.id,
      description: localised(recipe.brief) ?? '',
      example: pick({ ...recipe, ...recipe.material }, (key) => key in params),
      materialKeys: Object.keys(material),
      ...{ params, recipe },
    }));
}

export function recipeControls(parts: RecipePart[]): Pick<Meta<Args>, 'args' | 'argTypes'> {
  const { args, argTypes } = controlsFor(parts);
  return {
    args: { ...args, view: '2d', night: false },
    argTypes: { ...argTypes, view: { control: 'inline-radio', options: ['2d', '3d'] } },
  };
}

function resolved(text: string, night: boolean): Resolved {
  const { resolved, findings } = resolveRecipe(JSON.parse(text), library, layerTypes, night);
  const flaw = findings.find(({ severity }) => severity === 'error');
  if (flaw) throw new Error(flaw.cause);
  return resolved;
}

async function paintThumbnail(kind: RecipeDocument['kind'], { theme, skin }: Resolved): Promise<HTMLElement> {
  const size = THUMBNAIL_PX;
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  if (kind === 'theme') showPixels(canvas, (await painter.paint(theme, size, FLAT_MAPS)).picture, size);
  else
    for (const [rank, recipe] of [skin.black, skin.white].entries()) {
      const maps = await painter.paint(recipe, size, FLAT_MAPS);
      const at = size * (0.33 + 0.34 * rank);
      const pen = canvas.getContext('2d', { willReadFrequently: true })!;
      paintMarble(pen, { recipe, size, maps }, at, at, size * 0.23);
    }
  return canvas;
}

function Thumbnail({ recipe, night }: { recipe: RecipeDocument; night: boolean }): ReactNode {
  const show = useMemo(
    (): Show => (host, stopped) =>
      inTurn(stopped, async () => {
        const canvas = await paintThumbnail(recipe.kind, resolved(JSON.stringify(recipe), night));
        if (!stopped.aborted) host.replaceChildren(canvas);
      }),
    [recipe, night],
  );
  return <Figure show={show} ratio={1} />;
}

function Board({ text, night, isSolid }: { text: string; night: boolean; isSolid: boolean }): ReactNode {
  const show = useMemo(
    (): Show => (host, stopped) =>
      inTurn(stopped, async () => {
        const maps = isSolid ? SOLID_MAPS : FLAT_MAPS;
        const dressing = await paintDressing(painter, resolved(text, night), maps, { theme: 512, skin: 128 });
        const mount = isSolid ? (await import('../../views/three/board')).mountSolidBoard : mountFlatBoard;
        if (stopped.aborted) return;
        const view = mount(host);
        stopped.onabort = () => view.dispose();
        view.dress(dressing);
        view.draw(SAMPLE_BOARD);
      }),
    [text, night, isSolid],
  );
  return <Figure show={show} ratio={1} />;
}

interface RecipeGalleryProps {
  parts: RecipePart[];
  args: Args;
  onChoose(key: string): void;
}

export function RecipeGallery({ parts, args, onChoose }: RecipeGalleryProps): ReactNode {
  const chosen = parts.find(({ key }) => key === args.part) ?? parts[0];
  const { recipe, params, materialKeys } = chosen;
  const values = valuesIn(args, chosen);
  const written = {
    ...pick(values, (key) => !materialKeys.includes(key)),
    material: pick(values, (key) => materialKeys.includes(key)),
  };
  const text = JSON.stringify({ ...pick(recipe, (key) => !(key in params)), ...written });
  return (
    <Catalogue
      {...{ parts, chosen, written, onChoose }}
      thumbnailOf={(part) => <Thumbnail recipe={part.recipe} night={args.night} />}
    >
      <Board text={text} night={args.night} isSolid={args.view === '3d'} />
    </Catalogue>
  );
}
