import { FileQuestion, ImageOff, Link2Off, Moon, type LucideIcon } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { BoardDocument } from '../../../engine/board/document';
import { isWithin } from '../../../engine/document/pointer';
import type { LevelDocument } from '../../../engine/level/document';
import type { LayerInfo } from '../../../engine/registry/layer';
import type { RecipeDocument } from '../../../engine/theme/protocol';
import { lookOf } from '../../board/look';
import { LevelThumbnail } from '../../sidebar/LevelThumbnail';
import { useStudio, type Resolved } from '../../store';
import { resolveRecipe } from '../../store/resolve-recipe';
import { strings } from '../desk/strings';
import type { Report } from '../judging/report';
import type { Darkroom } from './darkroom';
import type { POSITIONS } from './positions';
import { usePrint } from './use-print';

type Library = readonly RecipeDocument[];

/** As a share of the level's width. */
const THINNEST = 1 / 90;
const MARK_MARGIN = 1 / 80;

function Blank({ icon: Icon, children }: { icon: LucideIcon; children: string }): ReactNode {
  return (
    <span className="desk-blank">
      <Icon size={20} aria-hidden />
      {children}
    </span>
  );
}

function Print({ make, alt }: { make(darkroom: Darkroom): Promise<string>; alt: string }): ReactNode {
  const url = usePrint(make);
  if (url === null) return alt ? <Blank icon={ImageOff}>{strings.pictures.none}</Blank> : <span />;
  return url ? <img src={url} alt={alt} draggable={false} /> : <span className="desk-developing" />;
}

/** A skin has no night of its own, so it is shown on a built-in theme that has one. */
function lookAt(
  recipe: RecipeDocument,
  library: Library,
  types: readonly LayerInfo[],
  night: boolean,
): Resolved {
  const { resolved } = resolveRecipe(recipe, library, types, night);
  const dark =
    night && recipe.kind === 'skin' && library.findLast((each) => each.kind === 'theme' && each.night);
  return dark ? { ...resolved, theme: resolveRecipe(dark, library, types, true).resolved.theme } : resolved;
}

function useLook(recipe: RecipeDocument, library: Library, night = false): Resolved {
  const types = useStudio((studio) => studio.layerTypes);
  return useMemo(() => lookAt(recipe, library, types, night), [recipe, library, types, night]);
}

/** A theme's texture, or a skin's two marbles. */
export function Swatch({ recipe, library }: { recipe: RecipeDocument; library: Library }): ReactNode {
  const look = useLook(recipe, library);
  const make = useCallback((darkroom: Darkroom) => darkroom.swatch(recipe.kind, look), [recipe.kind, look]);
  return (
    <span className="desk-swatch">
      <Print make={make} alt="" />
    </span>
  );
}

function Shot({
  name,
  look,
  night = false,
}: {
  name: keyof typeof POSITIONS;
  look: Resolved;
  night?: boolean;
}): ReactNode {
  const make = useCallback((darkroom: Darkroom) => darkroom.position(name, look), [name, look]);
  const caption = strings.pictures[night ? 'night' : 'day'][name];
  return (
    <span className="desk-shot" data-night={night || undefined}>
      <Print make={make} alt={caption} />
      <small aria-hidden>{caption}</small>
    </span>
  );
}

/** `one` is the middle game alone, `card` adds the opening and the night, and `all` the opening by night. */
export type Spread = 'one' | 'card' | 'all';

function RecipeShots({
  recipe,
  library,
  spread,
}: {
  recipe: RecipeDocument;
  library: Library;
  spread: Spread;
}): ReactNode {
  const [day, night] = [useLook(recipe, library), useLook(recipe, library, true)];
  if (spread === 'one') return <Shot name="middle" look={day} />;
  return (
    <>
      <Shot name="middle" look={day} />
      <Shot name="opening" look={day} />
      {night.theme.isNight ? (
        <>
          <Shot name="middle" look={night} night />
          {spread === 'all' && <Shot name="opening" look={night} night />}
        </>
      ) : (
        <Blank icon={Moon}>{strings.pictures.noNight}</Blank>
      )}
    </>
  );
}

function BoardShot({ board, library }: { board: BoardDocument; library: RecipeDocument[] }): ReactNode {
  const layerTypes = useStudio((studio) => studio.layerTypes);
  const make = useCallback(
    (darkroom: Darkroom) => darkroom.board(board, lookOf(board, { library, layerTypes })),
    [board, library, layerTypes],
  );
  return <Print make={make} alt={strings.pictures.board} />;
}

function LevelShot({
  level,
  report: { route, problems },
}: {
  level: LevelDocument;
  report: Report;
}): ReactNode {
  const witness = route?.witness;
  const print = usePrint(
    useCallback((darkroom: Darkroom) => darkroom.level(level, witness), [level, witness]),
  );
  if (print === null) return <Blank icon={ImageOff}>{strings.pictures.none}</Blank>;
  if (!print) return <span className="desk-developing" />;
  const { blocks, window: size } = print.spawn.scene!;
  const margin = size.w * MARK_MARGIN;
  const faulty = blocks.filter(({ pointer, kind }) =>
    problems.some((each) => kind !== 'goal' && each.severity === 'error' && isWithin(each.pointer, pointer)),
  );
  const end = print.points.at(-1);
  return (
    <span
      className="desk-level"
      role="img"
      aria-label={strings.pictures.level[!route ? 'bare' : route.wins ? 'won' : 'lost']}
    >
      <LevelThumbnail summary={{ picture: { spawn: print.spawn } }} thinnest={THINNEST}>
        <g className="desk-route" data-wins={route?.wins} data-scheme={print.spawn.current.scheme}>
          <polyline points={print.points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(' ')} />
          {end && <circle cx={end.x} cy={end.y} r={margin * 0.7} />}
          {faulty.map(({ rest: { x, y, w, h } }, at) => (
            <rect
              key={at}
              x={x - margin}
              y={y - margin}
              width={w + 2 * margin}
              height={h + 2 * margin}
              rx={margin}
            />
          ))}
        </g>
      </LevelThumbnail>
    </span>
  );
}

/** A theme or a skin on real positions, a level with its route, or a board as it is set. */
export function Pictures({ report, spread }: { report: Report | undefined; spread: Spread }): ReactNode {
  const { level, board, recipe, library = [] } = report ?? {};
  const isCut = report?.problems.some(
    ({ code, severity }) => severity === 'error' && code.startsWith('link/'),
  );
  return (
    <span className="desk-pictures" data-spread={spread} data-shots={recipe ? true : undefined}>
      {!report ? (
        <span className="desk-developing" />
      ) : recipe ? (
        <RecipeShots {...{ recipe, library, spread }} />
      ) : board ? (
        <BoardShot board={board} library={library} />
      ) : level ? (
        <LevelShot level={level} report={report} />
      ) : (
        <Blank icon={isCut ? Link2Off : FileQuestion}>{strings.pictures.none}</Blank>
      )}
    </span>
  );
}
