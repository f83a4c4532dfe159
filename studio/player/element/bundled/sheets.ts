// The bundle's stylesheets, for every shadow root. Each arrives with the chunk that imports it.

const sheets: CSSStyleSheet[] = [];
const roots = new Set<ShadowRoot>();

export function addSheet(css: string): void {
  if (!globalThis.CSSStyleSheet?.prototype.replaceSync) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  sheets.push(sheet);
  for (const root of roots) root.adoptedStyleSheets = sheets;
}

export function keepStyled(root: ShadowRoot): void {
  roots.add(root);
  root.adoptedStyleSheets = sheets;
}

export const forgetRoot = (root: ShadowRoot): void => void roots.delete(root);
