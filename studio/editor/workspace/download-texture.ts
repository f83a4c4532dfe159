import { messageOf } from '../../engine/wording';
import { downloadBlob, safeFileName } from '../../hosts/browser/files';
import { startRecipes } from '../kinds/recipe';
import { notify } from '../notices/notices';
import { useStudio, type StudioDocument } from '../store';
import { thumbnailPainter } from '../store/painters';
import { strings } from '../strings';

const TEXTURE_SIZE = 1024;

/** A theme's picture by day or by night, or a skin's for one side: whichever the studio shows. */
export async function downloadTexture(document: StudioDocument): Promise<void> {
  try {
    const [{ shelf }, { resolveRecipe }] = await Promise.all([
      startRecipes(),
      import('../store/resolve-recipe'),
    ]);
    if (!shelf.isSound(document)) throw new Error(strings.notices.mendFirst);
    const recipe = shelf.recipeOf(document)!;
    const { layerTypes, night, side } = useStudio.getState();
    const { theme, skin } = resolveRecipe(recipe, shelf.libraryFor(document), layerTypes, night).resolved;
    const [painted, suffix] =
      recipe.kind === 'skin' ? [skin[side], side] : [theme, theme.isNight ? 'night' : ''];
    const { picture } = await thumbnailPainter().paint(painted, TEXTURE_SIZE, ['picture']);
    const canvas = new OffscreenCanvas(TEXTURE_SIZE, TEXTURE_SIZE);
    canvas.getContext('2d')!.putImageData(new ImageData(picture, TEXTURE_SIZE), 0, 0);
    downloadBlob(safeFileName(`${recipe.id} ${suffix}`, 'png'), await canvas.convertToBlob());
  } catch (failure) {
    notify({ message: strings.notices.textureFailed, detail: messageOf(failure), isError: true });
  }
}
