import type { GameSurface } from '../../views/play';
import type { StudioState } from '../store';

type Wardrobe = Pick<StudioState, 'library' | 'layerTypes'>;
type Dress = (theme: string | undefined, wardrobe: Wardrobe) => void;

async function fetchDress(surface: GameSurface): Promise<Dress> {
  const [{ createDresser }, { formsOf }] = await Promise.all([
    import('./dresser'),
    import('../../views/dress/forms'),
  ]);
  const dress = createDresser(surface);
  return (theme, { library, layerTypes }) => dress(formsOf(theme, library, layerTypes));
}

/** Dresses a surface in the theme of an id. The resolver is fetched for the first level that has one. */
export function createThemeDresser(surface: GameSurface): Dress {
  let dress: Dress | undefined;
  let latest: Parameters<Dress>;
  return (...asked) => {
    latest = asked;
    if (dress) dress(...asked);
    else if (asked[0] !== undefined)
      fetchDress(surface).then(
        (fetched) => (dress ??= fetched)(...latest),
        // The level stays undressed.
        () => undefined,
      );
  };
}
