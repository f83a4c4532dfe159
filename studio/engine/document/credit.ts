// The credit that a pack asks of each of its documents.
import { error, type Finding } from '../finding';
import type { CreditKey, ReviewSettings } from '../registry/pack-schema';
import { isObject } from './pointer';
import { quote } from './problem';

const FIXES: Record<CreditKey, string> = {
  author: 'Add "author", with the name to credit.',
  license: 'Add "license", with the terms on which it may be used, such as "CC-BY-4.0".',
  remixedFrom: 'Add "remixedFrom", with the work that it was made from.',
};

/** The studio follows a pack.json that has yet to meet its schema. */
const listed = <Word>(words: Word[] | undefined): Word[] =>
  Array.isArray(words) ? words.filter((word) => typeof word === 'string') : [];

const isBlank = (value: unknown): boolean =>
  value === undefined || (typeof value === 'string' && value.trim() === '');

/** `value` need not be valid: credit of the wrong type is for the schema to tell. */
export function creditFindings(value: unknown, review: ReviewSettings | undefined): Finding[] {
  if (!isObject(value)) return [];
  const credit = listed(review?.credit).filter((key) => Object.hasOwn(FIXES, key));
  const licenses = listed(review?.licenses);
  const useListed = `Set "license" to ${licenses.map(quote).join(' or ')}, if you agree to those terms.`;
  const required = new Set<CreditKey>(licenses.length > 0 ? [...credit, 'license'] : credit);
  const findings = [...required]
    .filter((key) => isBlank(value[key]))
    .map((key) => {
      const fix = key === 'license' && licenses.length > 0 ? useListed : FIXES[key];
      return error('credit/missing', `/${key}`, `It has no "${key}", which the pack requires.`, fix);
    });
  const { license } = value;
  if (typeof license !== 'string' || isBlank(license) || licenses.length === 0) return findings;
  // SPDX identifiers are matched whatever their case.
  if (licenses.some((each) => each.toLowerCase() === license.trim().toLowerCase())) return findings;
  const cause = `The pack does not take the licence ${quote(license)}.`;
  return [...findings, error('credit/license', '/license', cause, useListed)];
}
