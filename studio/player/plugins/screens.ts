// The pages that come before, or in place of, a game that needs plugins.
import type { PluginAddress } from '../../engine/plugin/module';
import { assurances, hostOf, type Setback } from '../../hosts/browser/published/words';
import { said } from '../../views/language';
import { element } from '../../views/play/element';
import { strokedIcon } from '../../views/play/icons';
import { hasFocus, mainOf, openRoot, titleOf, type Mount } from '../mount';
import { pluginStrings } from './strings';
import './plugins.css';

const PLUG = 'M9 3v5M15 3v5M6 8h12v4a6 6 0 0 1-12 0zM12 18v3';
const TICK = 'M5 12.5l4.5 4.5L19 7.5';

export interface Choice {
  label: string;
  run(): void;
}

/** The first is the primary one. */
const buttons = (choices: readonly Choice[]): HTMLElement =>
  element(
    'div',
    { class: 'actions' },
    ...choices.map(({ label, run }, index) =>
      Object.assign(element('button', { class: index ? 'button' : 'button primary' }, label), {
        onclick: run,
      }),
    ),
  );

/** The heading takes the focus, so that a key still held from the game presses nothing. */
function show(mount: Mount, tone: 'asking' | 'setback', title: string, ...parts: (Node | false)[]): void {
  const heading = titleOf(mount, title, { tabindex: '-1' });
  const badge = element('div', { class: 'badge' }, strokedIcon(PLUG));
  const root = openRoot(mount, title);
  root.append(mainOf(mount, `refusal plugins ${tone}`, badge, heading, ...parts, mount.back));
  if (!mount.waitsForFocus || hasFocus(root)) heading.focus();
}

export const showWaiting = (message: string, mount: Mount): void =>
  openRoot(mount, message).append(
    mainOf(mount, 'refusal plugins waiting', element('p', { role: 'status' }, message)),
  );

export function showSetback({ title, cause, fix }: Setback, choices: readonly Choice[], mount: Mount): void {
  mount.onRefused?.({ title: said(title), cause, fix });
  const reasons = [cause, fix].map((english) => element('p', {}, said(english)));
  show(mount, 'setback', said(title), ...reasons, choices.length > 0 && buttons(choices));
}

const source = (address: PluginAddress): HTMLElement =>
  element(
    'li',
    {},
    element('strong', {}, address.name),
    element(
      'span',
      { title: new URL(address.url).href },
      pluginStrings.from,
      element('b', {}, hostOf(address)),
    ),
  );

export const askToFetch = (
  kind: string,
  addresses: readonly PluginAddress[],
  mount: Mount,
): Promise<boolean> =>
  new Promise((answer) =>
    show(
      mount,
      'asking',
      pluginStrings.needs(kind, addresses.length),
      element('p', {}, pluginStrings.what),
      element('ul', { class: 'sources' }, ...addresses.map(source)),
      element(
        'ul',
        { class: 'assurances' },
        ...assurances.map((line) => element('li', {}, strokedIcon(TICK), said(line))),
      ),
      buttons([
        { label: pluginStrings.agree, run: () => answer(true) },
        { label: pluginStrings.decline, run: () => answer(false) },
      ]),
      element('small', {}, pluginStrings.remembered),
    ),
  );
