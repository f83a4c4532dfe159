import builtIn from 'virtual:level-validator';
import type { LevelDocument } from '../engine/level/document';
import type { Validator } from './conform';
import type { Refusal } from './refusal';
import { strings } from './strings';

/** A checksum shows that a link arrived whole, not that it holds a level: anyone can make one. */
export function admit(
  value: unknown,
  validate: Validator = builtIn,
): { level: LevelDocument } | { refusal: Promise<Refusal> } {
  if (validate(value)) return { level: value as LevelDocument };
  const cause = strings.invalid(validate.errors[0].instancePath);
  const invalid = { title: strings.unplayable, cause, fix: strings.askAgain };
  const refusal = import('./why-refused').then(
    ({ whyRefused }) => whyRefused(value, invalid),
    () => invalid,
  );
  return { refusal };
}
