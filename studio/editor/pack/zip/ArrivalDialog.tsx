import { useState, type ReactNode } from 'react';
import { messageOf } from '../../../engine/wording';
import { Button, Dialog } from '../../ui';
import { openAsNewPack } from '../../workspace/pack';
import { Tick } from '../Tick';
import { strings } from '../strings';
import { addArrival } from './add-arrival';
import type { Arrival } from './read-entries';
import '../pack.css';

const words = strings.arrival;
const MOST_PATHS = 5;

export interface ArrivalDialogProps {
  name: string;
  arrival: Arrival;
  onClose(): void;
}

/** Asks where a zip's or a folder's files go, and whether its plugins may run. */
export function ArrivalDialog({ name, arrival, onClose }: ArrivalDialogProps): ReactNode {
  const { pack, documents, plugins, leftOut, guessed } = arrival;
  const [runsPlugins, setRunsPlugins] = useState(false);
  const [isOpening, setOpening] = useState(false);
  const [failure, setFailure] = useState<string>();

  function add(): void {
    onClose();
    addArrival(arrival, runsPlugins);
  }

  function openAsNew(): void {
    setOpening(true);
    openAsNewPack([...(pack ? [pack] : []), ...documents, ...plugins], { name, runsPlugins }).then(
      onClose,
      (thrown: unknown) => {
        setOpening(false);
        setFailure(messageOf(thrown));
      },
    );
  }

  return (
    <Dialog title={words.title(name)} isOpen onOpenChange={onClose} width={460}>
      <div className="arrival">
        <p>{words.holds(documents.length)}</p>
        {plugins.length > 0 && (
          <>
            <p>{words.plugins(plugins.length)}</p>
            <ul>
              {plugins.map(({ path }) => (
                <li key={path}>{path}</li>
              ))}
            </ul>
            <Tick
              label={words.runPlugins}
              help={words.runPluginsHelp}
              isSelected={runsPlugins}
              onChange={setRunsPlugins}
            />
          </>
        )}
        {leftOut.length > 0 && <small>{words.leftOut(leftOut.slice(0, MOST_PATHS), leftOut.length)}</small>}
        {guessed.length > 0 && <small>{words.guessed(guessed.slice(0, MOST_PATHS), guessed.length)}</small>}
        {failure && (
          <p className="ui-input-error" role="alert">
            {failure}
          </p>
        )}
      </div>
      <div className="pack-actions">
        <Button variant={pack ? 'secondary' : 'primary'} isDisabled={isOpening} onPress={add}>
          {words.add}
        </Button>
        <Button variant={pack ? 'primary' : 'secondary'} isPending={isOpening} onPress={openAsNew}>
          {words.openAsNew}
        </Button>
      </div>
    </Dialog>
  );
}
