import validate from 'virtual:level-validator';
import { refuseHeader } from '../engine/document/header';
import type { LevelDocument } from '../engine/level/document';
import type { Refusal } from './refusal';
import { strings } from './strings';

const THIRD_PARTY_KEY = /^([a-z][a-z0-9-]*)\/[a-z]/;

/** A checksum shows that a link arrived whole, not that it holds a level: anyone can make one. */
export function admit(value: unknown): { level: LevelDocument } | { refusal: Refusal } {
  const title = strings.unplayable;
  const wrongHeader = refuseHeader(value, 'level');
  if (wrongHeader) return { refusal: { title, cause: wrongHeader.cause, fix: strings.askForFile } };
  if (validate(value)) return { level: value as LevelDocument };
  const { instancePath, params } = validate.errors[0];
  const plugin = THIRD_PARTY_KEY.exec(params.additionalProperty ?? '')?.[1];
  const cause = plugin ? strings.needsPlugin(plugin) : strings.invalid(instancePath);
  return { refusal: { title, cause, fix: strings.askAgain } };
}
