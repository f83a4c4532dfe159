import { element } from '../../views/play/element';

/** To an entry of the pack or, with no address, to its list. */
export function linkTo(
  address: string,
  attributes: Record<string, string>,
  ...children: (Node | string | false)[]
): HTMLAnchorElement {
  const link = element('a', { ...attributes, href: `#${address}` }, ...children);
  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // In a frame that was given its page as text, the link itself would lead to the page around it.
    event.preventDefault();
    location.hash = address;
  });
  return link;
}
