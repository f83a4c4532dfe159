// Fetched only for a document that is not a valid level.
import { refuseHeader } from '../engine/document/header';
import type { Refusal } from './refusal';
import { strings } from './strings';

/** A document of another kind or of a newer version is told so, rather than where the schema stopped. */
export function whyRefused(value: unknown, invalid: Refusal): Refusal {
  const wrongHeader = refuseHeader(value, 'level');
  return wrongHeader ? { ...invalid, cause: wrongHeader.cause, fix: strings.askForFile } : invalid;
}
