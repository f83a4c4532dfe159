import type { BoardDocument } from '../../engine/board/document';
import type { BoardRuntime } from '../../engine/board/protocol';
import { refuseHeader } from '../../engine/document/header';
import { boardSchema } from '../../engine/registry/board-schema';
import { validatorOf } from '../conform';
import type { Refusal } from '../refusal';
import { rulesOf } from '../rules-of';
import { strings } from '../strings';
import { boardStrings } from './strings';

/** The schema first, since a ruleset counts on it; then what only the ruleset can tell. */
export async function admitBoard(
  value: unknown,
  runtime: Pick<BoardRuntime, 'rulesets' | 'outline'>,
): Promise<{ board: BoardDocument } | { refusal: Refusal }> {
  const refuse = (cause: string, fix = strings.askAgain): { refusal: Refusal } => ({
    refusal: { title: boardStrings.unplayable, cause, fix },
  });
  const wrongHeader = refuseHeader(value, 'board');
  if (wrongHeader) return refuse(wrongHeader.cause, strings.askForFile);
  const board = value as BoardDocument;
  const validate = validatorOf(rulesOf(boardSchema(await runtime.rulesets())));
  if (!validate(value)) return refuse(boardStrings.invalid(validate.errors[0].instancePath));
  const { findings } = await runtime.outline(board);
  const fault = findings.find(({ severity }) => severity === 'error');
  return fault ? refuse(fault.cause) : { board };
}
