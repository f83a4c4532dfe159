// The work of the package's functions, on documents that a script gives as objects.
import type { BoardDocument, BoardWitness } from '../engine/board/document';
import { setUpGame, type Game } from '../engine/board/game';
import { proveBoardInSlices, type BoardProof } from '../engine/board/search/prove';
import { formatDocument } from '../engine/document/format';
import { isRecipeKind, kindOf } from '../engine/document/header';
import { flawsOf } from '../engine/document/library-findings';
import type { LinkedDocument } from '../engine/document/link';
import { readLine } from '../engine/document/read-line';
import { readWitness } from '../engine/document/read-witness';
import { openSource } from '../engine/document/source';
import type { Finding } from '../engine/finding';
import { buildLevel } from '../engine/level/build';
import type { LevelDocument, Witness } from '../engine/level/document';
import { replayWitness, type Replay } from '../engine/level/replay';
import { Simulation } from '../engine/level/simulation';
import type { Proof, ProofOptions } from '../engine/solver/proof';
import { proveInSlices } from '../engine/solver/prove';
import type { RecipeDocument } from '../engine/theme/protocol';
import { InvalidInput } from '../hosts/node/invalid-input';
import type { Kit } from '../hosts/node/kit';
import { builtInRecipes } from '../hosts/node/library';
import { replayBoard, type BoardReplay } from './board-report';
import { pictureOf, type PictureOptions } from './picture';

/** The engine trusts what it is given, and a caller's object may never have met the schema. */
function assertValid(what: string, { problems }: { problems: readonly Finding[] }): void {
  const lines = problems.map(({ pointer, cause, fix }) => `\n${pointer || '/'}: ${cause} ${fix}`);
  if (lines.length > 0) throw new InvalidInput(`The ${what} is not valid:${lines.join('')}`);
}

function valid(kit: Kit, level: LevelDocument): LevelDocument {
  assertValid('level', kit.readLevel(formatDocument(level)));
  return level;
}

const isBoard = (document: unknown): document is BoardDocument => kindOf(document) === 'board';

function gameOf(kit: Kit, board: BoardDocument): Game {
  assertValid('board', kit.readBoard(formatDocument(board)));
  return setUpGame(board, kit.rulesets);
}

function soundGameOf(kit: Kit, board: BoardDocument): Game {
  const game = gameOf(kit, board);
  assertValid('board', { problems: game.findings.filter(({ severity }) => severity === 'error') });
  return game;
}

function validate(kit: Kit, document: LinkedDocument, library: readonly RecipeDocument[]): void {
  for (const each of library) assertValid('library', kit.readRecipe(formatDocument(each)));
  if (isBoard(document)) soundGameOf(kit, document);
  else if (!isRecipeKind(kindOf(document))) valid(kit, document as LevelDocument);
  else {
    assertValid(kindOf(document)!, kit.readRecipe(formatDocument(document)));
    const all = [...library, ...builtInRecipes()];
    assertValid(document.kind, { problems: flawsOf(document as RecipeDocument, all, kit.layerTypes) });
  }
}

function solve(kit: Kit, document: LevelDocument | BoardDocument, options: ProofOptions): Proof | BoardProof {
  if (isBoard(document)) return kit.finish(proveBoardInSlices(gameOf(kit, document), options.budget));
  return kit.finish(proveInSlices(buildLevel(valid(kit, document), kit.mechanics), options));
}

function replay(
  kit: Kit,
  document: LevelDocument | BoardDocument,
  witness: Witness | Pick<BoardWitness, 'line'>,
  every: number,
): Replay | BoardReplay {
  const source = openSource(formatDocument(witness));
  assertValid('witness', isBoard(document) ? readLine(source) : readWitness(source));
  if (isBoard(document))
    return replayBoard(soundGameOf(kit, document), (witness as BoardWitness).line, every);
  const simulation = new Simulation(buildLevel(valid(kit, document), kit.mechanics));
  return replayWitness(simulation, witness as Witness, every);
}

async function paint(
  kit: Kit,
  document: RecipeDocument,
  library: readonly RecipeDocument[],
  options: PictureOptions,
): Promise<Uint8Array> {
  validate(kit, document, library);
  const picture = await pictureOf(document, [...library, ...builtInRecipes()], options, kit);
  if ('refusal' in picture) throw new InvalidInput(`${picture.refusal.cause} ${picture.refusal.fix}`);
  return picture.bytes;
}

/** Each takes its document first. */
export const OBJECT_JOBS = { validate, solve, replay, paint };
