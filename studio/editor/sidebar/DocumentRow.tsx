import { Ellipsis, GripVertical } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { CommandItem } from '../commands/CommandItem';
import type { CommandId } from '../commands/commands';
import { KINDS } from '../kinds';
import { strings } from '../strings';
import { Button, Menu, MenuSeparator, VerdictDot } from '../ui';
import { findDocument } from '../workspace/find-document';
import type { Listed } from '../workspace/listing';
import { isInPack } from '../workspace/pack';
import { setInSight, useSummaries, type Summary } from '../workspace/summaries';
import { useVerdict } from '../workspace/verdicts';
import { strings as sidebarStrings } from './strings';

function detailsOf(summary: Summary | undefined, isEdited: boolean): string {
  if (!summary) return '';
  if (!summary.facts) return strings.sidebar.broken;
  const [size, more] = summary.facts;
  return [size, isEdited ? strings.sidebar.edited : more].filter(Boolean).join(' · ');
}

function Actions({ documentKey }: { documentKey: string }): ReactNode {
  const document = findDocument(documentKey);
  if (!document) return null;
  const items = (...commands: CommandId[]): ReactNode =>
    commands.map((command) => <CommandItem key={command} command={command} documentKey={documentKey} />);
  return (
    <>
      {!document.builtIn && items('rename')}
      {items('duplicate', 'derive', 'download', 'downloadTexture')}
      {!document.builtIn && <MenuSeparator />}
      {!document.builtIn && (isInPack(document) ? items('moveUp', 'moveDown', 'delete') : items('revert'))}
    </>
  );
}

export interface DocumentRowProps extends Omit<Listed, 'key'> {
  documentKey: string;
  /** Its list has drag and drop. */
  isDraggable: boolean;
}

export function DocumentRow({ documentKey, kind, name, isInPack, isDraggable }: DocumentRowProps): ReactNode {
  const { Thumbnail } = KINDS[kind];
  const summary = useSummaries((summaries) => summaries[documentKey]);
  // Its list draws only the rows in sight, and a few beyond.
  useEffect(() => {
    setInSight(documentKey, true);
    return () => setInSight(documentKey, false);
  }, [documentKey]);
  const { original, builtIn } = findDocument(documentKey) ?? {};
  const isExample = original !== undefined && !builtIn;
  const menuButton = (
    <Button
      variant="quiet"
      icon={Ellipsis}
      className="ui-icon-button"
      aria-label={strings.sidebar.actions(name)}
    />
  );
  return (
    <>
      {isDraggable && (
        <AriaButton
          slot="drag"
          className="document-grip"
          aria-label={sidebarStrings.drag(name)}
          isDisabled={!isInPack}
        >
          <GripVertical size={14} aria-hidden />
        </AriaButton>
      )}
      <Thumbnail summary={summary} />
      <span className="document-text">
        <span>{name}</span>
        <small>{detailsOf(summary, isExample && summary?.text !== original)}</small>
      </span>
      <Menu trigger={menuButton}>
        <Actions documentKey={documentKey} />
      </Menu>
      <VerdictDot verdict={useVerdict(documentKey)} />
    </>
  );
}
