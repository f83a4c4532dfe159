import { Languages } from 'lucide-react';
import { language, LANGUAGES, type Language } from '../../views/language';
import type { FeatureCommand } from '../commands/command';
import { openDialog } from '../shell/on-demand';
import { strings } from './strings';

const offer = (first: Language): void =>
  openDialog(async () => (await import('./LanguageDialog')).languageDialog(first));

/** Under its own name, so that it can be found by someone who cannot read the language in use. */
const switchTo = (wanted: Language): FeatureCommand => ({
  icon: Languages,
  label: strings.switchTo(LANGUAGES[wanted]),
  isAvailable: () => wanted !== language,
  run: () => offer(wanted),
});

export const languageCommands = {
  chooseLanguage: { icon: Languages, label: strings.command, menu: 'help', run: () => offer(language) },
  useEnglish: switchTo('en'),
  useFrench: switchTo('fr'),
  useSpanish: switchTo('es'),
  useGerman: switchTo('de'),
} satisfies Record<string, FeatureCommand>;
