// A frame that is given its page as text has no address, so the page cannot reload itself in another language. A
// script ahead of it passes that wish to the dialog instead, and stands in for the browser's languages.
import { LANGUAGES } from '../../views/language';

const preludeFor = (language: string): string => `<script>
  Object.defineProperty(navigator, 'languages', { value: [${JSON.stringify(language)}] });
  addEventListener('change', (event) => {
    if (!event.target.matches('select:has(option[lang])')) return;
    event.stopPropagation();
    parent.postMessage({ language: event.target.value }, '*');
  }, true);
</script>`;

export const framedPage = (html: string, language: string): string =>
  html.replace('<head>', () => `<head>${preludeFor(language)}`);

/** The language that a message from that page asks for. */
export const languageIn = ({ data }: MessageEvent): string | undefined =>
  Object.keys(LANGUAGES).find((code) => code === data?.language);
