const attribute = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The HTML that plays a link in another page, with the element that the site at `root` serves. */
export const embedSnippet = (root: string, link: string): string =>
  `<script type="module" src="${attribute(`${root}play/element.js`)}"></script>\n` +
  `<playproof-player src="${attribute(link)}"></playproof-player>`;
