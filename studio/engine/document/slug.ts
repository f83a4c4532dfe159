/** A title as part of an id: lower-case letters, digits and hyphens. It may be empty. */
export const slugOf = (text = ''): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');
