// Each entry has an address, which follows the `#`. The list's is empty.
import { element } from '../../views/play/element';

/** A page that a frame was handed, as a preview is, cannot go to another address of its own. */
const isHanded = /^(blob|about|data):/.test(location.href);

let show: (address: string) => void;

/** Tells of the present address, and then of each change. */
export function followAddress(listener: typeof show): void {
  show = listener;
  document.documentElement.classList.toggle('pack-handed', isHanded);
  const tell = (): void => show(location.hash.slice(1));
  addEventListener('hashchange', tell);
  tell();
}

export function linkTo(
  address: string,
  attributes: Record<string, string>,
  ...children: (Node | string | false)[]
): HTMLAnchorElement {
  const link = element('a', { ...attributes, href: `#${address}` }, ...children);
  if (isHanded)
    link.addEventListener('click', (event) => {
      event.preventDefault();
      show(address);
    });
  return link;
}
