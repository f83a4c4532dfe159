import type { Translations } from '../../translation';
import language from './language';

export default {
  'editor/language': language,
} satisfies Partial<Translations<'editor'>>;
