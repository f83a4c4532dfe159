import { ArrowLeftRight, Hash, Info, Scan } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { RulesetInfo } from '../../../engine/registry/ruleset';
import { KeyHints, type KeyHint } from '../../shell/KeyHints';
import { useStudio, type Resolved } from '../../store';
import { Button, IconButton, Select } from '../../ui';
import { canSwapSides, SYMMETRIES, type Symmetry } from '../edits/symmetry';
import { strings } from '../strings';
import { BRUSH_SIZES, useBoardStage } from './board-stage-store';
import { mountCanvas, type BoardCanvas } from './canvas';
import { Palette } from './Palette';
import { hasTwoSides } from './tools';
import { useDressing } from './use-dressing';

const SIZES = BRUSH_SIZES.map((size) => ({
  id: String(size),
  label: strings.sizeName(3 * size * (size - 1) + 1),
}));
const MIRRORS = SYMMETRIES.map((id) => ({ id, label: strings.symmetries[id] }));
const HINTS: KeyHint[] = [
  [[], strings.hints.erase],
  [['Space'], strings.hints.pan],
  [['[', ']'], strings.hints.size],
  [['←', '↑', '↓', '→'], strings.hints.move],
  [['Enter'], strings.hints.paint],
];

const { setState } = useBoardStage;

function PenTools({ info, onFit }: { info: RulesetInfo; onFit(): void }): ReactNode {
  // Without the place, which changes with every cell that the pointer crosses.
  const { size, symmetry, swapsSides, showsCoordinates } = useBoardStage(
    useShallow((stage) => ({ ...stage, place: '' })),
  );
  return (
    <div className="stage-tools">
      <Select
        label={strings.size}
        options={SIZES}
        value={String(size)}
        onChange={(to) => setState({ size: Number(to) })}
      />
      <Select
        label={strings.symmetry}
        options={MIRRORS}
        value={symmetry}
        onChange={(to) => setState({ symmetry: to as Symmetry })}
      />
      {hasTwoSides(info) && canSwapSides(symmetry) && (
        <Button
          variant="quiet"
          icon={ArrowLeftRight}
          aria-label={strings.swap}
          aria-pressed={swapsSides}
          onPress={() => setState({ swapsSides: !swapsSides })}
        >
          <span>{strings.swap}</span>
        </Button>
      )}
      <span className="stage-spacer" />
      <IconButton
        icon={Hash}
        label={strings.coordinates}
        isSelected={showsCoordinates}
        onPress={() => setState({ showsCoordinates: !showsCoordinates })}
      />
      <IconButton icon={Scan} label={strings.fit} onPress={onFit} />
    </div>
  );
}

function Hints(): ReactNode {
  const moves = useStudio((studio) => studio.board?.moves?.length ?? 0);
  return (
    <div className="stage-hints">
      {moves > 0 && (
        <p className="stage-notice">
          <Info size={13} aria-hidden />
          {strings.beforeMoves(moves)}
        </p>
      )}
      <KeyHints hints={HINTS} />
    </div>
  );
}

function Place(): ReactNode {
  return <output className="board-place">{useBoardStage((stage) => stage.place)}</output>;
}

/** The open board on its lattice, to paint. */
export function PaintView({
  info,
  look,
  children,
}: {
  info: RulesetInfo;
  look: Resolved;
  children: ReactNode;
}): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [canvas, setCanvas] = useState<BoardCanvas>();
  const tool = useBoardStage((stage) => stage.tool);
  useDressing(canvas, host, look);
  useEffect(() => {
    const mounted = mountCanvas(host.current!);
    setCanvas(mounted);
    return mounted.dispose;
  }, []);
  return (
    <>
      <PenTools info={info} onFit={() => canvas?.fit()} />
      <div className="stage-area">
        <div
          className="board-host board-canvas"
          ref={host}
          role="application"
          aria-label={strings.canvas}
          tabIndex={0}
        />
        <Place />
        {children}
      </div>
      <Palette info={info} tool={tool} onChange={(tool) => setState({ tool })} />
      <Hints />
    </>
  );
}
