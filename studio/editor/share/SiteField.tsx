import { useState, type ReactNode } from 'react';
import { FieldError, Input, Label, Text, TextField } from 'react-aria-components';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { openDocumentOf, useStudio } from '../store';
import { examplePack } from '../workspace/example-pack';
import { siteRoot } from './address';
import { strings } from './strings';

/** The site that links point to, and the field in which an address takes the place of the pack's. */
export function useSite(): { root: string; field: ReactNode } {
  const [address, setAddress] = useState(() => readPreference('player-url') ?? '');
  const playerUrl = useStudio((state) => openDocumentOf(state).pack?.playerUrl) ?? examplePack.playerUrl;
  const defaultRoot = siteRoot(playerUrl ?? '') ?? new URL('.', document.baseURI).href;
  const typedRoot = siteRoot(address);

  function changeAddress(typed: string): void {
    setAddress(typed);
    writePreference('player-url', typed.trim() || null);
  }

  const field = (
    <TextField
      className="share-field share-site"
      value={address}
      onChange={changeAddress}
      isInvalid={address.trim() !== '' && !typedRoot}
      validationBehavior="aria"
      inputMode="url"
    >
      <div className="share-caption">
        <Label>{strings.site.label}</Label>
        <Text slot="description">{strings.site.help}</Text>
      </div>
      <Input placeholder={defaultRoot} spellCheck={false} autoCapitalize="none" />
      <FieldError className="share-error">{strings.site.invalid}</FieldError>
    </TextField>
  );
  return { root: typedRoot ?? defaultRoot, field };
}
