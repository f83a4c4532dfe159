import { FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FieldError, Label, TextArea, TextField } from 'react-aria-components';
import { pickFiles } from '../../../hosts/browser/files';
import { Button } from '../../ui';
import { linksInMarkup } from '../queue/find-links';
import { takeFiles, takeText } from './decide';
import { useDesk } from './desk-store';
import { strings } from './strings';

/** Links that the text shows only the start of, or only a label for. */
const hiddenLinks = (copied: DataTransfer): string[] =>
  linksInMarkup(copied.getData('text/html')).filter((link) => !copied.getData('text/plain').includes(link));

export const textIn = (copied: DataTransfer): string =>
  [copied.getData('text/plain'), ...hiddenLinks(copied)].join('\n');

export const chooseFiles = async (): Promise<void> =>
  takeFiles(await pickFiles('.json,.jsonc,.txt,.zip,application/json,text/plain'));

export function PasteBox({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);

  function submit(): void {
    if (!takeText(text)) return setRefused(true);
    setText('');
    useDesk.setState({ dialog: undefined });
  }

  return (
    <div className="desk-paste">
      <TextField
        className="desk-field"
        value={text}
        onChange={(typed) => {
          setText(typed);
          setRefused(false);
        }}
        isInvalid={isRefused}
        validationBehavior="aria"
        autoFocus={autoFocus}
      >
        <Label>{strings.intake.label}</Label>
        <TextArea
          rows={6}
          placeholder={strings.intake.placeholder}
          spellCheck={false}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && submit()}
          onPaste={(event) => {
            if (hiddenLinks(event.clipboardData).length === 0) return;
            event.preventDefault();
            const { selectionStart, selectionEnd } = event.currentTarget;
            setText(text.slice(0, selectionStart) + textIn(event.clipboardData) + text.slice(selectionEnd));
          }}
        />
        <FieldError className="ui-input-error">
          <span role="alert">{`${strings.intake.none} ${strings.intake.noneHelp}`}</span>
        </FieldError>
      </TextField>
      <div className="desk-buttons">
        <Button
          icon={FolderOpen}
          onPress={() => chooseFiles().then(() => useDesk.setState({ dialog: undefined }))}
        >
          {strings.chooseFiles}
        </Button>
        <Button variant="primary" isDisabled={text.trim() === ''} onPress={submit}>
          {strings.intake.submit}
        </Button>
      </div>
    </div>
  );
}
