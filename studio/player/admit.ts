import builtIn from 'virtual:level-validator';
import { refuseHeader } from '../engine/document/header';
import type { LevelDocument } from '../engine/level/document';
import type { Validator } from './conform';
import type { Refusal } from './refusal';
import { strings } from './strings';

/** A checksum shows that a link arrived whole, not that it holds a level: anyone can make one. */
export function admit(
  value: unknown,
  validate: Validator = builtIn,
): { level: LevelDocument } | { refusal: Refusal } {
  const title = strings.unplayable;
  const wrongHeader = refuseHeader(value, 'level');
  if (wrongHeader) return { refusal: { title, cause: wrongHeader.cause, fix: strings.askForFile } };
  if (validate(value)) return { level: value as LevelDocument };
  const cause = strings.invalid(validate.errors[0].instancePath);
  return { refusal: { title, cause, fix: strings.askAgain } };
}
