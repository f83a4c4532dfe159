// Turns the games of an APGN file into boards of the marbles ruleset. A bad one does not hold up the others.
import type { BoardDocument } from '../board/document';
import { setUpGame, type Game } from '../board/game';
import { error, hasError, warning } from '../finding';
import type { Registry } from '../registry/registry';
import type { Ruleset } from '../registry/ruleset';
import { counted } from '../wording';
import { readApgnPosition } from './apgn-position';
import { listChoices } from './fault';
import type { Imported } from './import-specs';
import { LIMITS, tooManyGames, tooManyMoves } from './limits';
import { looksLikeApgn, parseApgn, resultOf, type Remark, type WrittenGame } from './parse-apgn';
import { createLocator, inTextOrder, problemAt, quote, type TextRange } from './problem';
import { slugOf } from './slug';
import type { Source } from './source';
import { suggest } from './suggest';

const HEADER = { kind: 'board', version: 1, id: 'game', ruleset: 'marbles' } as const;
const WINS = ['1-0', '0-1'];

/** The format names these, and does not give their cells. */
const UNDRAWN_VARIANTS = (
  'alien alliances accelium atomouche centrifugeuse corners domination duel fujiyama snakes_variant star ' +
  'the_clearing the_wall'
).split(' ');

/** Whether a file that is to be imported is APGN, whatever its name. */
export const holdsApgn = ({ text, problems }: Source): boolean => problems.length > 0 && looksLikeApgn(text);

const refusal = (at: TextRange, cause: string, fix: string): Remark => ({
  finding: error('import/bad-game', '', cause, fix),
  at,
});

const doubt = (at: TextRange, cause: string, fix: string): Remark => ({
  finding: warning('import/doubtful-game', '', cause, fix),
  at,
});

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

function positionOf({ tags, start }: WrittenGame, ruleset: Ruleset): Record<string, unknown> | Remark[] {
  const [written, variant] = [tags.get('Position'), tags.get('Variant')];
  if (written?.text.trim()) {
    const read = readApgnPosition(written.text);
    if ('position' in read) return read.position;
    const fix =
      'Write rows i to a with "b", "w" and a digit for empty cells, joined by "/"; then any losses, as "-5b4w"; then " b" or " w".';
    return [refusal(written, read.fault, fix)];
  }
  const { layout: schema } = ruleset.position.properties;
  const layouts = (schema.type === 'string' && schema.enum) || [];
  const choose = `Use ${listChoices(layouts)}, or add a Position tag.`;
  if (!variant) return [refusal(start, 'The game has no Variant tag, so its start is not known.', choose)];
  const name = lettersOf(variant.text);
  const setUp = tags.get('SetUp');
  if (name === 'custom' || setUp?.text === '1')
    return [refusal(setUp ?? variant, 'The game has a start of its own, and no Position tag.', 'Add one.')];
  const layout = layouts.find((each) => [lettersOf(each), `${each}daisy`].includes(name));
  if (layout) return { layout };
  if (UNDRAWN_VARIANTS.some((each) => lettersOf(each) === name)) {
    const cause = `APGN names the variant ${quote(variant.text)}, and does not say where its marbles stand.`;
    return [refusal(variant, cause, 'Add a Position tag with its start.')];
  }
  const near = suggest(variant.text, layouts);
  const cause = `${quote(variant.text)} is not a variant${near ? `: did you mean ${near.word}?` : '.'}`;
  return [refusal(variant, cause, choose)];
}

function notationOf({ tags, start }: WrittenGame, { notations = {} }: Ruleset): string | Remark[] {
  const written = tags.get('Notation');
  const titles = listChoices(Object.values(notations));
  if (!written) {
    const cause = 'The game has no Notation tag, and one move can mean two things.';
    return [refusal(start, cause, `Add one that says ${titles}, as in [Notation "Aba-Pro"].`)];
  }
  const notation = Object.keys(notations).find((each) => lettersOf(each) === lettersOf(written.text));
  return notation ?? [refusal(written, `${quote(written.text)} is not a notation.`, `Use ${titles}.`)];
}

function resultRemarks({ tags, result, moves, start }: WrittenGame): Remark[] {
  const tag = tags.get('Result');
  const stated = tag && resultOf(tag.text);
  if (tag && !stated)
    return [refusal(tag, `${quote(tag.text)} is not a result.`, 'Use "1-0", "0-1", "1/2-1/2" or "*".')];
  if (!result) {
    const cause = 'No result closes the moves, so the game may have been cut short.';
    return [doubt(moves.at(-1) ?? start, cause, 'If it is whole, end it with its result, or "*".')];
  }
  if (!stated || stated === result.text) return [];
  const cause = `The two results differ: the Result tag says ${stated}, and the moves end with ${result.text}.`;
  return [refusal(result, cause, 'Make them the same. 1-0 is a win for Black.')];
}

function play(
  written: WrittenGame,
  { rules, ruleset: { notations = {} } }: Game,
  notation: string,
): { moves: string[]; remarks: Remark[] } {
  const moves: string[] = [];
  let state = rules.start;
  const attempt = (text: string, as: string): ReturnType<typeof rules.apply> => {
    const action = rules.read!(state, text.replaceAll('-', ''), as);
    if (action !== undefined) return rules.apply(state, action);
    return {
      refusal: rules.ending(state) ? 'The game is over.' : `It names no legal move in ${notations[as]}.`,
    };
  };
  for (const token of written.moves) {
    const applied = attempt(token.text, notation);
    if ('refusal' in applied) {
      const number = token.number ?? ((moves.length + rules.toMove(rules.start)) >> 1) + 1;
      const { name } = rules.snapshot(state, {}).seats[rules.toMove(state)];
      const cause = `Move ${number}, ${name}'s ${quote(token.text)}, is not legal. ${applied.refusal}`;
      const other = Object.keys(notations).find((each) => 'state' in attempt(token.text, each));
      const fix = other
        ? `It would be in ${notations[other]}: check the Notation tag.`
        : 'Correct it, or end the game before it.';
      return { moves, remarks: [{ finding: error('import/illegal-move', '', cause, fix), at: token }] };
    }
    moves.push(applied.action);
    state = applied.state;
  }

  const remarks: Remark[] = [];
  const [plies, { result }, ending] = [written.tags.get('Plies'), written, rules.ending(state)];
  if (plies && /^\d+$/.test(plies.text) && Number(plies.text) !== moves.length) {
    const cause = `The Plies tag says ${plies.text}, and the game has ${counted(moves.length, 'move')}.`;
    remarks.push(doubt(plies, cause, 'Check that none is missing, and correct the tag.'));
  }
  if (result && ending?.winners.length === 1 && ![WINS[ending.winners[0]], '*'].includes(result.text)) {
    const cause = `The result is ${result.text}, and the moves end otherwise. ${ending.summary}`;
    remarks.push(doubt(result, cause, 'Correct it: 1-0 is a win for Black.'));
  }
  return { moves, remarks };
}

function convert(
  written: WrittenGame,
  registry: Registry,
): { remarks: Remark[]; contents?: Pick<BoardDocument, 'position' | 'moves'> } {
  const ruleset = registry.rulesets.get(HEADER.ruleset)!;
  const [position, notation] = [positionOf(written, ruleset), notationOf(written, ruleset)];
  if (hasError(written.remarks.map(({ finding }) => finding))) return { remarks: written.remarks };
  const remarks = [...written.remarks, ...resultRemarks(written)];
  if (written.moves.length > LIMITS.moves)
    return { remarks: [...remarks, { finding: tooManyMoves(''), at: written.moves[LIMITS.moves] }] };
  if (Array.isArray(position) || Array.isArray(notation))
    return { remarks: remarks.concat(...[position, notation].filter((each) => Array.isArray(each))) };

  const game = setUpGame({ ...HEADER, position }, registry);
  const at = written.tags.get('Position') ?? written.start;
  if (hasError(game.findings))
    return {
      remarks: remarks.concat(game.findings.map(({ cause }) => refusal(at, cause, 'Correct the Position.'))),
    };
  const played = play(written, game, notation);
  const contents = { position: game.rules.position(game.rules.start), moves: played.moves };
  return { remarks: [...remarks, ...played.remarks], contents };
}

/** Its event, or else its players. "?" stands for what is not known. */
function titleOf({ tags }: WrittenGame): string | undefined {
  const [event, black, white] = ['Event', 'Black', 'White'].map((name) =>
    tags.get(name)?.text.replace(/^[\s?-]*$/, ''),
  );
  return event || (black && white && `${black} v ${white}`) || undefined;
}

/**
 * One result for each game. `registry` has the marbles ruleset. An id starts with the game's place in the file, so
 * that ids sort in the file's order, and gets another number until it `isFree`.
 */
export function importApgn(
  text: string,
  registry: Registry,
  isFree: (board: BoardDocument) => boolean = () => true,
): Imported<BoardDocument>[] {
  const [games, locate] = [parseApgn(text), createLocator(text)];
  if (games.length > LIMITS.games)
    return [
      { label: 'the file', pointer: '', problems: [problemAt(tooManyGames(), games.at(-1)!.start, locate)] },
    ];
  const digits = Math.max(3, String(games.length).length);
  return games.map((written, index) => {
    const { remarks, contents } = convert(written, registry);
    const problems = inTextOrder(remarks.map(({ finding, at }) => problemAt(finding, at, locate)));
    const name = titleOf(written);
    const place = `game ${index + 1}${name ? `, ${quote(name)},` : ''} at line ${locate(written.start.offset).line}`;
    const imported = { label: place, pointer: '', problems };
    if (hasError(problems)) return imported;

    const record = Object.fromEntries([...written.tags].map(([tag, { text }]) => [tag, text]));
    if (written.result) record.Result ??= written.result.text;
    const stem = slugOf(`game ${String(index + 1).padStart(digits, '0')} ${name ?? ''}`);
    for (let number = 1; ; number++) {
      const id = number === 1 ? stem : `${stem}-${number}`;
      const { kind, version, ruleset } = HEADER;
      const converted = { kind, version, id, ...(name && { name }), ruleset, record, ...contents };
      if (isFree(converted)) return { ...imported, id, converted };
    }
  });
}
