import { ExternalLink, Info, TriangleAlert } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { FieldError, Input, Label, Text, TextField } from 'react-aria-components';
import { encodeLink, refuseLink } from '../../engine/document/link';
import type { LevelDocument } from '../../engine/level/document';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { useStudio, type StudioState } from '../store';
import { Dialog, IconButton } from '../ui';
import { isLoopback, siteRoot } from './address';
import { FileRow } from './FileRow';
import { LinkRow } from './LinkRow';
import { strings } from './strings';
import './share.css';

/** Past this, a link no longer fits in one message of some chat programs. */
const SAFE_LINK_LENGTH = 2000;
/** Past this, a link is too long to paste anywhere with confidence. */
const LONGEST_LINK = 64_000;

export interface ShareDialogProps {
  level: LevelDocument;
  /** The pack's. An address typed in the dialog takes its place. */
  playerUrl?: string;
  isOpen: boolean;
  onOpenChange(isOpen: boolean): void;
}

export function ShareDialog({ level, playerUrl, isOpen, onOpenChange }: ShareDialogProps): ReactNode {
  return (
    <Dialog title={strings.title} isOpen={isOpen} onOpenChange={onOpenChange} width={520}>
      <Ways level={level} playerUrl={playerUrl} />
    </Dialog>
  );
}

function verdictWarning({ stale, proofPending, proof }: StudioState): string | undefined {
  if (stale) return strings.stale;
  if (proofPending) return strings.pending;
  return proof?.verdict === 'accepted' ? undefined : strings[proof?.verdict ?? 'undecided'];
}

function linksTo(level: LevelDocument, root: string): { play: string; edit: string } | undefined {
  if (refuseLink(level)) return undefined;
  const play = encodeLink(level, root, 'play');
  if (play.length > LONGEST_LINK) return undefined;
  return { play, edit: encodeLink(level, root, 'edit') };
}

function Note({ tone, children }: { tone: 'info' | 'warning'; children: string }): ReactNode {
  const Icon = tone === 'info' ? Info : TriangleAlert;
  return (
    <p className="share-note" data-tone={tone} role="status">
      <Icon size={15} aria-hidden />
      {children}
    </p>
  );
}

/** Mounted only while the dialog is open, so that no link is made on a keystroke. */
function Ways({ level, playerUrl = '' }: Pick<ShareDialogProps, 'level' | 'playerUrl'>): ReactNode {
  const warning = useStudio(verdictWarning);
  const [address, setAddress] = useState(() => readPreference('player-url') ?? '');
  const defaultRoot = siteRoot(playerUrl) ?? new URL('.', document.baseURI).href;
  const typedRoot = siteRoot(address);
  const root = typedRoot ?? defaultRoot;
  const links = useMemo(() => linksTo(level, root), [level, root]);
  const onlyHere = isLoopback(root);

  function changeAddress(typed: string): void {
    setAddress(typed);
    writePreference('player-url', typed.trim() || null);
  }

  return (
    <>
      {warning && <Note tone="warning">{warning}</Note>}
      {links ? (
        <>
          <LinkRow {...strings.play} link={links.play} isPrimary={!onlyHere}>
            <IconButton
              icon={ExternalLink}
              label={strings.tryLink}
              onPress={() => open(links.play, '_blank', 'noopener')}
            />
          </LinkRow>
          <LinkRow {...strings.edit} link={links.edit} />
          {onlyHere && <Note tone="info">{strings.onlyHere}</Note>}
          {links.play.length > SAFE_LINK_LENGTH && <Note tone="info">{strings.long(links.play.length)}</Note>}
        </>
      ) : (
        <Note tone="info">{strings.tooBig}</Note>
      )}
      <FileRow level={level} studioUrl={onlyHere ? undefined : root} isPrimary={onlyHere || !links} />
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
    </>
  );
}
