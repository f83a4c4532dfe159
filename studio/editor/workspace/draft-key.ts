/** Not `crypto.randomUUID`, which a page served over plain HTTP does not have. */
export const newDraftKey = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
