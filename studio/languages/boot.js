// Chooses the page's language. A classic script in the head, which the build inlines: see scripts/vite/languages.ts.
{
  const firstOffered = (tags) =>
    tags.map((tag) => /^(en|fr|es|de)\b/.exec(tag?.toLowerCase())?.[0]).find(Boolean);
  const asked = [new URLSearchParams(location.search).get('lang')];
  try {
    asked.push(localStorage.getItem('playproof:1:preference:language'));
  } catch {
    // Storage is switched off.
  }
  const language = (self.playproofLanguage = firstOffered([...asked, ...navigator.languages]) ?? 'en');
  // A document may have languages that the app has not, so without a choice it follows the browser.
  self.playproofChoice = firstOffered(asked);
  const address = document.currentScript.dataset.words?.replace('*', language);
  // Only a written script keeps its turn among the page's modules: it is fetched beside the app, runs before it,
  // and is passed over if the fetch fails. Awaiting an import instead would make every module asynchronous.
  if (address && language !== 'en') document.write(`<script type="module" src="${address}"></script>`);
}
