// Fetched only for an address with `?p=`.
import { queryOf, readCode, type EndlessCode } from '../../hosts/endless-code';
import { DEEPEST_TIER, generateLevel } from '../../hosts/generator';
import { element } from '../../views/play/element';
import { icon } from '../../views/play/icons';
import { playLink, type Visit } from '../linked';
import { showRefusal } from '../refusal';
import { strings } from './strings';

/** A plain link, so that the address, Back and a new tab all work as they do anywhere. */
const linkTo = (code: EndlessCode): HTMLElement =>
  element('a', { class: 'button primary next', href: queryOf(code) }, strings.next, icon('right'));

export function openEndless(text: string, visit: Visit): void {
  const code = readCode(text);
  if ('cause' in code) return showRefusal({ title: strings.noSuchLevel, ...code }, visit.studioUrl, visit);
  const { seed, tier } = code;
  const next = tier < DEEPEST_TIER && !visit.into ? linkTo({ seed, tier: tier + 1 }) : undefined;
  playLink({ value: generateLevel(seed, tier), library: [] }, { ...visit, next });
}
