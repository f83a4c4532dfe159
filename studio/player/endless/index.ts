// Fetched only for an address with `?p=`.
import type { LinkContents } from '../../engine/document/link';
import { queryOf, readCode, type EndlessCode } from '../../hosts/endless-code';
import { DEEPEST_TIER, generateLevel } from '../../hosts/generator';
import { element } from '../../views/play/element';
import { icon } from '../../views/play/icons';
import { showRefusal } from '../refusal';
import { strings } from './strings';

type Play = (link: LinkContents, signal: AbortSignal, next?: HTMLElement) => void;

/** A plain link, so that the address, Back and a new tab all work as they do anywhere. */
const linkTo = (code: EndlessCode): HTMLElement =>
  element('a', { class: 'button primary next', href: queryOf(code) }, strings.next, icon('right'));

export function openEndless(text: string, studioUrl: string, signal: AbortSignal, play: Play): void {
  const code = readCode(text);
  if ('cause' in code) return showRefusal({ title: strings.noSuchLevel, ...code }, studioUrl);
  const { seed, tier } = code;
  const next = tier < DEEPEST_TIER ? linkTo({ seed, tier: tier + 1 }) : undefined;
  play({ value: generateLevel(seed, tier), library: [] }, signal, next);
}
