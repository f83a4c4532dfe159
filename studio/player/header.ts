import type { LevelDocument } from '../engine/level/document';
import { readPreference, writePreference } from '../hosts/browser/preferences';
import type { GameSurface, ViewKind } from '../views/play';
import { element, setAttribute, setText } from '../views/play/element';
import { icon } from '../views/play/icons';
import { createHeading } from './heading';
import type { Mount } from './mount';
import { group, refuseMouseFocus, returnFocus, type Part } from './part';
import { picker } from './picker';
import { strings } from './strings';

const labelOf = (kind: ViewKind): string => (kind === '1d' ? strings.textView : kind.toUpperCase());

/** Stands in for the switch on a phone, which has no room for three buttons of a finger's size. */
function viewPicker(surface: GameSurface, kinds: ViewKind[]): Part {
  const options = kinds.map((kind) => element('option', { value: kind }, labelOf(kind)));
  const list = element('select', { 'aria-label': strings.view }, ...options);
  const face = element('span');
  list.onchange = () => {
    void surface.setView(list.value as ViewKind);
    returnFocus(list);
  };
  return {
    element: picker('views', face, list),
    update({ view, loadingView }) {
      setText(face, view === '1d' ? 'Aa' : labelOf(view));
      setAttribute(face, 'aria-busy', loadingView);
      // Setting it would close the open list.
      if (!loadingView && list.value !== view && !list.matches(':focus')) list.value = view;
    },
  };
}

function viewSwitch(surface: GameSurface, kinds: ViewKind[]): Part {
  const choices = kinds.map((kind): Part => {
    const button = element('button', { type: 'button' }, labelOf(kind));
    button.addEventListener('click', () => void surface.setView(kind));
    return {
      element: button,
      update({ view, loadingView }) {
        setAttribute(button, 'aria-pressed', view === kind);
        setAttribute(button, 'aria-busy', loadingView && view !== kind);
      },
    };
  });
  const attributes = { class: 'switch', role: 'group', 'aria-label': strings.view };
  return group(element('div', attributes, ...choices.map((part) => part.element)), choices);
}

function soundToggle(surface: GameSurface): Part {
  const attributes = {
    type: 'button',
    class: 'button sound',
    'aria-label': strings.sound,
    title: strings.sound,
  };
  const button = element('button', attributes, icon('sound'), icon('muted'));
  surface.setMuted(readPreference('muted') === 'true');
  button.addEventListener('click', () => {
    surface.setMuted(!surface.status.muted);
    writePreference('muted', String(surface.status.muted));
  });
  return { element: button, update: ({ muted }) => setAttribute(button, 'aria-pressed', !muted) };
}

export function createHeader(
  level: LevelDocument,
  surface: GameSurface,
  offers3d: boolean,
  hints: Part,
  mount: Mount,
): Part {
  const kinds: ViewKind[] = offers3d ? ['1d', '2d', '3d'] : ['1d', '2d'];
  const views = viewPicker(surface, kinds);
  const parts = [hints, viewSwitch(surface, kinds), views, soundToggle(surface)];
  const settings = element('div', { class: 'settings' }, ...parts.map((part) => part.element));
  for (const part of parts) if (part !== views) refuseMouseFocus(part.element);
  return group(createHeading(level, settings, mount), parts);
}
