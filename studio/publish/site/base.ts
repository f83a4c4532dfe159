import { PublishError } from '../publication';

/** The address of a site's folder, with its last slash. Throws a `PublishError` if it cannot be one. */
export function readBase(text: string): string {
  if (!/^https?:\/\/[^/\\]/i.test(text.trim()) || !URL.canParse(text))
    throw new PublishError('Use a full http or https address, such as https://example.org/my-pack/.');
  const { origin, pathname, search, hash, username, password } = new URL(text);
  if (username || password)
    throw new PublishError('Leave the user name and the password out: every page would show them.');
  if (search || hash) throw new PublishError('Give the address of a folder, with no "?" or "#".');
  return origin + pathname.replace(/\/*(\/index\.html)?$/, '/');
}
