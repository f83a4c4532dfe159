import { encodeRunLink } from '../../engine/document/link';
import { isObject } from '../../engine/document/pointer';
import type { LevelDocument } from '../../engine/level/document';
import type { RecipeDocument } from '../../engine/theme/protocol';
import type { GameSurface } from '../../views/play';
import { element } from '../../views/play/element';
import { rootOf } from '../mount';
import type { Origin } from '../remix';
import { strings } from './strings';
import './run.css';

async function linkTo(
  level: LevelDocument,
  surface: GameSurface,
  origin: Origin,
): Promise<{ link: string } | { refusal: string }> {
  const recording = await surface.recording();
  if (!recording) return { refusal: strings.lost };
  if (recording.flaw) return { refusal: strings.flaws[recording.flaw] };
  const { studioUrl, library, addresses } = origin;
  const withThemes = (recipes: unknown[]): string | undefined =>
    encodeRunLink(level, recording.witness, studioUrl!, recipes as RecipeDocument[], addresses);
  // The author has the themes, so they are the first to go.
  const link = withThemes(library.filter(isObject)) ?? withThemes([]);
  return link ? { link } : { refusal: strings.tooLarge };
}

function button(label: string, onPress: () => unknown, kind = ''): HTMLButtonElement {
  const made = element('button', { type: 'button', class: `button ${kind}` }, label);
  made.addEventListener('click', onPress);
  return made;
}

function linkParts(link: string, close: HTMLElement): HTMLElement[] {
  const field = element('input', { readonly: '', value: link, 'aria-label': strings.link });
  const status = element('p', { role: 'status' });
  field.addEventListener('focus', () => field.setSelectionRange(0, link.length, 'backward'));
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = strings.copied;
    } catch {
      // A page served over plain HTTP, or in a frame, has no clipboard API.
      field.focus();
      status.textContent = document.execCommand('copy') ? strings.copied : strings.copyByHand;
    }
  }
  // It rejects when the tester thinks better of it.
  const share =
    'share' in navigator && button(strings.share, () => navigator.share({ url: link }).catch(() => {}));
  const copyButton = Object.assign(button(strings.copy, copy, 'primary'), { autofocus: true });
  return [
    element('p', {}, strings.help),
    field,
    element('div', { class: 'actions' }, status, close, share, copyButton),
  ];
}

/** Shows the link to the run that has just ended, or why there can be none. */
export async function offerRun(level: LevelDocument, surface: GameSurface, origin: Origin): Promise<void> {
  const made = await linkTo(level, surface, origin);
  const root = rootOf(surface.tray);
  if (!root || root.querySelector('.send-run')) return;
  const dialog = element(
    'dialog',
    { class: 'send-run', 'aria-label': strings.title },
    element('h2', {}, strings.title),
  );
  const close = button(strings.close, () => dialog.close());
  dialog.append(
    ...('link' in made
      ? linkParts(made.link, close)
      : [element('p', { role: 'alert' }, made.refusal), element('div', { class: 'actions' }, close)]),
  );
  dialog.addEventListener('close', () => {
    dialog.remove();
    surface.suspend(false);
  });
  surface.suspend(true);
  root.append(dialog);
  dialog.showModal();
}
