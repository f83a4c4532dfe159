import {
  Check,
  Copy,
  CopyPlus,
  Download,
  Ellipsis,
  Ghost,
  Maximize2,
  PencilLine,
  Play,
  Undo2,
  Archive,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStudio } from '../../store';
import { Button, IconButton, Menu, MenuItem } from '../../ui';
import type { Report } from '../judging/report';
import { packVersionOf } from '../judging/versions';
import { setStanding } from '../queue/decisions';
import { isUnopened, labelOf, type Submission } from '../queue/submission';
import * as act from './decide';
import { useDesk } from './desk-store';
import { strings } from './strings';

const CONFIRMED_MS = 2000;

function CopyButton({ write }: { write: (() => string) | undefined }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), CONFIRMED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  return (
    <Button
      icon={isCopied ? Check : Copy}
      isDisabled={!write}
      onPress={async () => setCopied(await act.copyText(write!()))}
    >
      <span aria-live="polite">{isCopied ? strings.copied : strings.copyReply}</span>
    </Button>
  );
}

interface ActionsProps {
  submission: Submission;
  /** Unset until it has been judged under the pack as it now is. */
  report: Report | undefined;
  reply: (() => string) | undefined;
}

export function Actions({ submission, report, reply }: ActionsProps): ReactNode {
  const { key, standing, acceptedAs, run } = submission;
  const heldKey = useStudio(({ documents }) => packVersionOf(submission, documents, acceptedAs)?.key);
  const isOpened = useDesk(({ opened }) => opened === key);
  const isWaiting = standing === 'waiting';
  const isDocument = labelOf(submission).kind !== undefined && run === undefined;
  const variant = report?.verdict === 'accepted' ? 'primary' : 'secondary';
  return (
    <div className="desk-actions">
      {report?.run && (
        <Button variant="primary" icon={Ghost} onPress={() => act.watch(submission, report)}>
          {strings.watch}
        </Button>
      )}
      {isWaiting && isDocument && (
        <Button
          variant={variant}
          icon={Check}
          isDisabled={!report}
          onPress={() => act.acceptOrAsk(submission, report!, true)}
        >
          {heldKey ? strings.replace : strings.accept}
        </Button>
      )}
      <CopyButton write={reply} />
      <span className="desk-tools">
        {act.isPlayable(report) && (
          <IconButton icon={Play} label={strings.play} onPress={() => act.play(submission, report!)} />
        )}
        {!isUnopened(submission) && (
          <Menu placement="bottom end" trigger={<IconButton icon={Ellipsis} label={strings.more} />}>
            {!isOpened && (
              <MenuItem
                icon={Maximize2}
                label={strings.details}
                onAction={() => useDesk.setState({ opened: key })}
              />
            )}
            {isWaiting && heldKey && report && (
              <MenuItem
                icon={CopyPlus}
                label={strings.acceptBeside}
                description={strings.acceptBesideHelp}
                onAction={() => act.acceptOrAsk(submission, report, false)}
              />
            )}
            {standing === 'accepted' && heldKey ? (
              <MenuItem
                icon={PencilLine}
                label={strings.showInStudio}
                onAction={() => act.showInStudio(heldKey)}
              />
            ) : (
              isDocument &&
              report && (
                <MenuItem
                  icon={PencilLine}
                  label={strings.edit}
                  description={strings.editHelp}
                  onAction={() => act.editCopy(submission)}
                />
              )
            )}
            <MenuItem icon={Download} label={strings.download} onAction={() => act.download(submission)} />
          </Menu>
        )}
        {isWaiting ? (
          <IconButton icon={Archive} label={strings.dismiss} onPress={() => act.dismiss([submission])} />
        ) : (
          <IconButton
            icon={Undo2}
            label={strings.restore}
            onPress={() => setStanding([submission], 'waiting')}
          />
        )}
      </span>
    </div>
  );
}
