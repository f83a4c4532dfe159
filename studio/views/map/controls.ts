// Buttons in the map's corner, for those with no wheel, pinch or keyboard.
import { element } from '../play/element';
import { icon } from '../play/icons';
import { STRINGS } from './strings';

/** Strokes on a grid of 24. */
const ICONS = {
  nearer: 'M12 6v12M6 12h12',
  further: 'M6 12h12',
  fit: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
  find: 'M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10M12 3v4M12 17v4M3 12h4M17 12h4',
};
export type Control = keyof typeof ICONS;

const GROUP_STYLE =
  'position:absolute;top:10px;right:10px;border-radius:9px;background:#14161cb8;color:#fff;padding:2px;width:32px';
const BUTTON_STYLE =
  'display:block;width:32px;height:32px;margin:0;padding:7px;box-sizing:border-box;border:0;border-radius:7px;background:none;color:inherit;cursor:pointer';
const ICON_STYLE =
  'display:block;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round';

export interface Controls {
  element: HTMLElement;
  /** `find` needs a focus. */
  show(isShown: boolean, canFind: boolean): void;
}

export function createControls(actions: Record<Control, () => void>): Controls {
  const buttons = (Object.keys(ICONS) as Control[]).map((name) => {
    const button = element('button', { type: 'button', title: STRINGS[name], 'aria-label': STRINGS[name] });
    const picture = button.appendChild(icon('left'));
    picture.firstElementChild!.setAttribute('d', ICONS[name]);
    picture.removeAttribute('class');
    [button.style.cssText, picture.style.cssText] = [BUTTON_STYLE, ICON_STYLE];
    button.addEventListener('click', actions[name]);
    return button;
  });
  const group = element('div', { role: 'group', 'aria-label': STRINGS.controls }, ...buttons);
  group.style.cssText = `${GROUP_STYLE};box-sizing:content-box;display:none`;
  // These press a button, and must not also pick a cell.
  group.addEventListener('keydown', (event) => ['Enter', ' '].includes(event.key) && event.stopPropagation());
  return {
    element: group,
    show(isShown, canFind) {
      group.style.display = isShown ? 'block' : 'none';
      buttons.at(-1)!.style.display = canFind ? 'block' : 'none';
    },
  };
}
