import { Check } from 'lucide-react';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { writePreference } from '../../hosts/browser/preferences';
import { language, LANGUAGES, reloadIn, type Language } from '../../views/language';
import { usePlugins } from '../plugins/plugin-store';
import { closeDialog } from '../shell/on-demand';
import { useShell } from '../shell/shell-state';
import { Button, Dialog } from '../ui';
import { strings } from './strings';
import './language.css';

function LanguageDialog({ first }: { first: Language }): ReactNode {
  const [chosen, choose] = useState(first);
  const [isConfirmed, setConfirmed] = useState(false);
  const isSaving = useShell((shell) => shell.isSaving);
  const hasUnsavedDocuments = useShell(({ unsaved }) => unsaved.length > 0);
  const hasUnsavedPlugins = usePlugins(({ unsaved }) => unsaved.length > 0);
  const isBlocked = !isSaving && (hasUnsavedDocuments || hasUnsavedPlugins);
  useEffect(() => {
    if (!isConfirmed || isSaving || isBlocked) return;
    writePreference('language', chosen);
    reloadIn(chosen);
  }, [isConfirmed, isSaving, isBlocked, chosen]);

  return (
    <Dialog title={strings.title} width={380} isOpen onOpenChange={closeDialog}>
      <div className="language-dialog">
        <RadioGroup
          aria-label={strings.title}
          value={chosen}
          onChange={(code) => {
            setConfirmed(false);
            choose(code as Language);
          }}
        >
          {Object.entries(LANGUAGES).map(([code, name]) => (
            <Radio key={code} value={code} autoFocus={code === first}>
              <span lang={code}>{name}</span>
              <Check size={16} aria-hidden />
            </Radio>
          ))}
        </RadioGroup>
        <p role="status" data-blocked={isBlocked || undefined}>
          {isBlocked ? strings.unsaved : isConfirmed && isSaving ? strings.saving : strings.reloads}
        </p>
        <footer>
          <Button onPress={closeDialog}>{strings.cancel}</Button>
          <Button
            variant="primary"
            isDisabled={isBlocked || chosen === language}
            onPress={() => setConfirmed(true)}
          >
            {strings.confirm}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}

export const languageDialog =
  (first: Language): ComponentType =>
  () => <LanguageDialog first={first} />;
