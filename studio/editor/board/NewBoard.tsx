import { useEffect, useState, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { readRows, writeRows } from '../../engine/board/rows';
import type { RulesetInfo } from '../../engine/registry/ruleset';
import { KINDS } from '../kinds';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { thumbnailPainter } from '../store/painters';
import { Dialog } from '../ui';
import { newDocument } from '../workspace/documents';
import { listRuntime } from './engine';
import { lookOf } from './look';
import { strings } from './strings';
import { paintBoardThumbnail } from './thumbnail';
import './board.css';

const close = (): void => useShell.setState({ dialog: undefined });

function Choice({ info, autoFocus }: { info: RulesetInfo; autoFocus: boolean }): ReactNode {
  const [picture, setPicture] = useState<string>();
  useEffect(() => {
    void listRuntime()
      .outline({ kind: 'board', version: 1, id: 'sample', ruleset: info.key })
      .then((outline) =>
        paintBoardThumbnail(thumbnailPainter(), outline, lookOf({}, useStudio.getState()), 2),
      )
      .then(setPicture, () => undefined);
  }, [info]);
  function create(): void {
    close();
    newDocument('board', { ruleset: info.key, grid: writeRows(readRows(info.grid).cells) });
  }
  return (
    <Button className="board-template" autoFocus={autoFocus} onPress={create}>
      {picture ? <img src={picture} alt="" /> : <span />}
      <strong>{info.title}</strong>
      <small>{info.description}</small>
    </Button>
  );
}

/** Asks which game a new board is for. */
export function NewBoard(): ReactNode {
  const rulesets = useStudio((studio) => studio.rulesets);
  useEffect(() => void KINDS.board.start().catch(close), []);
  return (
    <Dialog title={strings.newBoard} isOpen onOpenChange={close} width={440}>
      <div className="board-templates">
        {rulesets.map((info, index) => (
          <Choice key={info.key} info={info} autoFocus={index === 0} />
        ))}
      </div>
    </Dialog>
  );
}
