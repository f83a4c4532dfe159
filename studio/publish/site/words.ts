import de from '../../languages/de/publish/site';
import es from '../../languages/es/publish/site';
import fr from '../../languages/fr/publish/site';
import type { Translation } from '../../languages/translation';
import type { Language } from '../../views/language';
import { strings } from './strings';

export type SiteWords = Translation<'publish/site'>;

export const WORDS: Record<Language, SiteWords> = { en: strings, fr, es, de };

export const SITE_LANGUAGES = Object.keys(WORDS) as Language[];
