/** The root of the site at an address as someone might type or paste it, or nothing if it is no web address. */
export function siteRoot(address: string): string | undefined {
  const typed = address.trim();
  let url: URL;
  try {
    url = new URL(/^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
  } catch {
    return undefined;
  }
  if (!/^https?:$/.test(url.protocol) || !/^[\w.:[\]-]+$/.test(url.hostname)) return undefined;
  return url.origin + url.pathname.replace(/\/index\.html$/, '').replace(/\/*$/, '/');
}

export function isLoopback(root: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(root).hostname);
}
