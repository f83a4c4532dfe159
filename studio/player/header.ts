import type { LevelDocument } from '../engine/level/document';
import { readPreference, writePreference } from '../hosts/browser/preferences';
import type { GameSurface, ViewKind } from '../views/play';
import { element, setAttribute } from '../views/play/element';
import { icon } from '../views/play/icons';
import { createHeading } from './heading';
import type { Mount } from './mount';
import { group, refuseMouseFocus, type Part } from './part';
import { strings } from './strings';

function viewSwitch(surface: GameSurface, offers3d: boolean): Part {
  const kinds: ViewKind[] = offers3d ? ['1d', '2d', '3d'] : ['1d', '2d'];
  const choices = kinds.map((kind): Part => {
    const button = element(
      'button',
      { type: 'button' },
      kind === '1d' ? strings.textView : kind.toUpperCase(),
    );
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
  const parts = [hints, viewSwitch(surface, offers3d), soundToggle(surface)];
  const settings = element('div', { class: 'settings' }, ...parts.map((part) => part.element));
  for (const part of parts) refuseMouseFocus(part.element);
  return group(createHeading(level, settings, mount), parts);
}
