import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtInRulesetInfos, builtInRulesets } from '../../hosts/built-in-rulesets';
import { gameOf } from '../board/boards.fixtures';
import { formatDocument } from './format';
import { importApgn } from './import-apgn';
import { createBoardReader } from './read-board';

const TAGS = { Event: 'Club night', Variant: 'belgian', Result: '*', Notation: 'Aba-Pro' };
const MOVES = ['a1b2', 'a5b5', 'g7g8f6', 'i5h5'];
const BELGIAN = 'ww1bb/wwwbbb/1ww1bb1/8/9/8/1bb1ww1/bbbwww/bb1ww';

const tagLines = (tags) =>
  Object.entries(tags).flatMap(([name, value]) => (value === undefined ? [] : `[${name} "${value}"]\n`));
const game = (tags = {}, moves = '1. a1b2 a5b5 2. g7g8f6 i5h5 *') =>
  `${tagLines({ ...TAGS, ...tags }).join('')}\n${moves}\n\n`;
const imported = (text) => importApgn(text, builtInRulesets);
const only = (text) => {
  const results = imported(text);
  expect(results).toHaveLength(1);
  return results[0];
};

describe('a good game', () => {
  it('becomes a valid board, with its start, its moves and its tags', () => {
    const { converted, problems } = only(game({ Opening: 'Daisy' }));
    expect(problems).toEqual([]);
    expect(converted).toMatchObject({ id: 'game-001-club-night', name: 'Club night', moves: MOVES });
    expect(converted.record).toEqual({ ...TAGS, Opening: 'Daisy' });
    expect(converted.position.black.join(' ')).toBe('a1 a2 b1 b2 b3 c2 c3 g7 g8 h7 h8 h9 i8 i9');
    expect(createBoardReader(builtInRulesetInfos)(formatDocument(converted)).board).toEqual(converted);
  });

  it.each([
    ['CRLF', game().replaceAll('\n', '\r\n')],
    ['CR', game().replaceAll('\n', '\r')],
    ['upper case', game().toUpperCase()],
    ['no blank line', game().replace('\n\n', '\n')],
    ['double spacing', game().replaceAll('\n', '\n\n')],
    ['one line', game().replaceAll('\n', ' ')],
    ['tags in another order', `${tagLines(TAGS).reverse().join('')}\n${MOVES.join(' ')} *`],
    ['curly quotes', game().replace(/"(.*)"/g, '“$1”')],
    ['a mark, and Ctrl-Z', `\uFEFF${game()}\u001A`],
    ['numbers with no space', game({}, '1.a1b2 a5b5 2.g7g8f6 2...i5h5*')],
    ['comments', game({}, '{1-0 [a "b"]}1. a1b2{good\n\n2. c3d4} a5b5 ; 0-1\n2. g7g8f6!? $1 i5h5 * {end}')],
    ['a broadside from its other end', game({}, '1. a1b2 a5b5 2. g8g7f7 i5h5 *')],
    ['Nacre', game({ Notation: 'Nacre' }, '1. a1d4 a5d5 2. g8f6 i5f5 *')],
    ['a variant by its full name', game({ Variant: 'Belgian Daisy' })],
    ['a Position, which overrides the Variant', game({ Variant: 'alien', Position: `${BELGIAN}-0b0w b` })],
  ])('is read with %s', (_, text) => {
    const { converted, problems } = only(text);
    expect(problems).toEqual([]);
    expect(converted.moves).toEqual(MOVES);
  });

  it.each([
    [String.raw`The \"Big\" Cup \\ 2`, String.raw`The "Big" Cup \ 2`],
    ['The "Big" Cup', 'The "Big" Cup'],
    ['C:\\games\\', 'C:\\games\\'],
    ['{not a comment}; [nor a tag]', '{not a comment}; [nor a tag]'],
  ])('keeps the tag %s', (Event, meant) => expect(only(game({ Event })).converted.record.Event).toBe(meant));

  it('starts from a Position with losses and White to move', () => {
    const { converted } = only(
      game({ Position: '5/6/7/8/6wwb/8/7/6/b4-5b4w w', Result: '0-1' }, '1... e7e8 0-1'),
    );
    expect(converted.position).toEqual({
      black: ['a1', 'e9'],
      white: ['e7', 'e8'],
      turn: 'white',
      ejected: { black: 5, white: 4 },
    });
    expect(converted.moves).toEqual(['e7e8']);
  });

  it('may repeat a position, and may end in a result that the board does not show', () => {
    const moves = `${'c3d4 g5f5 d4c3 f5g5 '.repeat(4)}1/2-1/2`;
    const { converted, problems } = only(game({ Result: '½-½' }, moves));
    expect([converted.moves.length, problems]).toEqual([16, []]);
  });

  it.each([
    [game({ Plies: '84' }), 'says 84, and the game has 4 moves'],
    [game({}, MOVES.join(' ')), 'may have been cut short'],
    [game({}, '1. a1b2 (1. c3d4 {:)} (1. c2d2)) a5b5 2. g7g8f6 i5h5 *'), 'variations were dropped'],
    [`My best games\n\n${game()}`, '"My best games" is outside any game'],
    [`${game()}-----\n`, '"-----" is outside any game'],
  ])('is kept with a warning: %#', (text, cause) => {
    const { converted, problems } = only(text);
    expect(converted.moves).toEqual(MOVES);
    expect(problems).toMatchObject([{ severity: 'warning', cause: expect.stringContaining(cause) }]);
  });

  it('is doubted when its result is not the one on the board', () => {
    const text = game({ Position: '5/6/7/8/6wwb/8/7/6/b4-5b4w w', Result: '1-0' }, '1... e7e8 1-0');
    expect(only(text).problems).toMatchObject([{ code: 'import/doubtful-game', line: 7 }]);
  });
});

describe('a bad game', () => {
  it.each([
    [game({}, '1. a1b2 a5b5\n2. g7g8f6 e5e6 *'), 7, `Move 2, White's "e5e6", is not legal`],
    [game({}, 'a1b2 a5b5 e5e6 *'), 6, `Move 2, Black's "e5e6"`],
    [game({}, '1. a1d4 *'), 6, 'It would be in Nacre'],
    [game({}, '1... a5b5 *'), 6, "It is Black's turn"],
    [game({ Result: '1-0' }, '1. a1b2 0-1'), 6, 'The two results differ'],
    [game({ Result: 'won' }), 3, '"won" is not a result'],
    [game({ Notation: undefined }), 1, 'no Notation tag'],
    [game({ Notation: 'SAN' }), 4, '"SAN" is not a notation'],
    [game({ Variant: undefined }), 1, 'no Variant tag'],
    [game({ Variant: 'the_wall' }), 2, 'does not say where its marbles stand'],
    [game({ Variant: 'belgain' }), 2, 'did you mean belgian?'],
    [game({ Variant: 'custom' }), 2, 'no Position tag'],
    [game({ Position: `${BELGIAN}w b` }), 5, 'Row a of the Position has 6 cells'],
    [game({ Position: BELGIAN }), 5, 'which side is to move'],
    [game({ Position: `${BELGIAN}-7b0w b` }), 5, 'as soon as one side has lost 6'],
    [game({ variant: 'standard' }), 5, 'Variant is given twice'],
    [game({}, '1. a1b2 {oops a5b5 *'), 6, 'never closed'],
    [game({}, '1. a1b2 * a5b5'), 6, 'moves after the result'],
    [game().replace('night"]', 'night'), 1, 'is not a tag'],
  ])('is named with its line, between two that are kept: %#', (bad, line, words) => {
    const good = game({}, '1. a1b2 {fine} *');
    const results = imported(good + bad + good);
    expect(results.map(({ id }) => id)).toEqual(['game-001-club-night', undefined, 'game-003-club-night']);
    expect(results[1].label).toMatch(/^game 2.* at line 8$/);
    expect(results[1].problems.filter(({ severity }) => severity === 'error')).toMatchObject([
      { line: line + 7, message: expect.stringContaining(words) },
    ]);
  });

  it('is refused by name past a limit', () => {
    expect(only(game({}, 'a1b2 '.repeat(10_001) + '*')).problems).toMatchObject([{ code: 'limit/moves' }]);
    expect(only('[Event "x"]\n\n'.repeat(20_001)).problems).toMatchObject([{ code: 'limit/games' }]);
  });
});

it('gives ids that are safe, unique and in order', () => {
  const events = ['../../etc/passwd', 'CON', '日本', '?', 'Été', 'Été', 'x'.repeat(500)];
  expect(imported(events.map((Event) => game({ Event })).join('')).map(({ id }) => id)).toEqual([
    ...['game-001-etc-passwd', 'game-002-con', 'game-003', 'game-004', 'game-005-ete', 'game-006-ete'],
    'game-007-'.padEnd(60, 'x'),
  ]);
});

describe('any file', () => {
  const { rules } = gameOf({ position: { layout: 'belgian' } });
  const anyGame = fc
    .record({
      choices: fc.array(fc.nat(), { maxLength: 8 }),
      event: fc
        .string({ unit: 'grapheme', maxLength: 12 })
        .filter((text) => !/[\r\n\u2028\u2029]/.test(text)),
      notation: fc.constantFrom('aba-pro', 'nacre'),
      gap: fc.constantFrom(' ', '\n', '\r\n', '\t', ' {1-0 (c3d4} ', ' ; *\n'),
      afterNumber: fc.constantFrom('', ' '),
      isUpperCase: fc.boolean(),
    })
    .map(({ choices, event, notation, gap, afterNumber, isUpperCase }) => {
      let state = rules.start;
      const moves = [];
      const tokens = choices.map((choice, ply) => {
        const legal = rules.legal(state);
        const { action } = legal[choice % legal.length];
        const written = rules.spell(state, action, notation);
        moves.push(action);
        state = rules.apply(state, action).state;
        return (
          (ply % 2 ? '' : `${ply / 2 + 1}.${afterNumber}`) + (isUpperCase ? written.toUpperCase() : written)
        );
      });
      const tags = { Event: event.replace(/["\\]/g, '\\$&'), Notation: notation };
      return { event, moves, text: game(tags, [...tokens, '*'].join(gap)) };
    });

  it('gives back the games that were written in it', () =>
    fc.assert(
      fc.property(fc.array(anyGame, { minLength: 1, maxLength: 3 }), (games) => {
        const boards = imported(games.map(({ text }) => text).join('')).map(({ converted }) => converted);
        expect(boards.map(({ record, moves }) => [record.Event, moves])).toEqual(
          games.map(({ event, moves }) => [event, moves]),
        );
      }),
      { seed: 4, numRuns: 60 },
    ));

  it('keeps the games on either side of any damage, and gives only boards that play', () => {
    const scrap = fc.constantFrom(...'[]{}()"\\;%*.\n 1a', '1-0', 'e5e6', '[Event "', '1. ', '😀');
    const damage = fc.tuple(fc.nat(), fc.nat(12), fc.array(scrap, { maxLength: 5 }));
    fc.assert(
      fc.property(anyGame, damage, ({ text }, [place, length, scraps]) => {
        const at = 1 + (place % (text.length - 1));
        const damaged = text.slice(0, at) + scraps.join('') + text.slice(at + length);
        const results = imported(`${game()}[Site "?"]\n${damaged}\n\n${game()}`);
        expect([results[0], results.at(-1)].map(({ converted }) => converted?.moves)).toEqual([MOVES, MOVES]);
        for (const { converted, problems } of results)
          if (converted) expect(gameOf(converted).findings).toEqual([]);
          else expect(problems.map(({ severity }) => severity)).toContain('error');
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});
