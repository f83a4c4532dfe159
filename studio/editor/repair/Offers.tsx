import { Check, History, WandSparkles, X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { LevelDocument } from '../../engine/level/document';
import type { Size } from '../../engine/maths/geometry';
import { isRegion, targetAt, type Target } from '../stage/gestures/target';
import { failurePoint } from '../stage/ghost';
import { Tag } from '../stage/overlay/Tag';
import { frameOf, shownRect, type Viewpoint } from '../stage/overlay/viewpoint';
import { useStudio, type StudioState } from '../store';
import { Button, IconButton } from '../ui';
import { FixPreview } from './FixPreview';
import { takeFix, useRepairs, type Fix } from './repair-store';
import { strings, titleOf } from './strings';
import './repair.css';

export interface OffersProps {
  view: Viewpoint;
  level: LevelDocument;
  targets: readonly Target[];
  /** The button that had the focus is gone. */
  onEdited(): void;
}

/** In screen pixels, as repair.css has them. */
const CARD = { w: 250, heading: 30, fix: 10, change: 16 };
/** The place's own tag is over or under it. */
const TAG_ROOM = 52;
/** In a smaller frame a card would hide the level, so it goes over the title bar. */
const ROOMY_FRAME_W = 480;

const refusedAt = ({ outline }: StudioState): string | undefined =>
  outline?.findings.find(({ severity }) => severity === 'error')?.pointer;

const sizeFor = (fixes: readonly Fix[]): Size => ({
  w: CARD.w,
  h: fixes.reduce((sum, { changes }) => sum + CARD.fix + CARD.change * changes.length, CARD.heading),
});

/** The arrows move among the fixes. They and Delete would otherwise edit the selection. */
function keepKeys(event: KeyboardEvent<HTMLElement>): void {
  if (!/^(Arrow|Delete|Backspace)/.test(event.key)) return;
  event.stopPropagation();
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key] ?? 0;
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + by) % buttons.length)?.focus();
}

/** The fixes, beside the place that fails, or the offer to store a witness. */
export function Offers({ view, level, targets, onEdited }: OffersProps): ReactNode {
  const { search, fixes, storing } = useRepairs();
  const place = useStudio((studio) => refusedAt(studio) ?? failurePoint(studio));
  const isUnsure = useStudio((studio) => studio.proofPending && refusedAt(studio) === undefined);
  const [hovered, setHovered] = useState<Fix>();
  const [focused, setFocused] = useState<Fix>();
  const previewed = fixes.find((fix) => fix === (hovered ?? focused));
  const isDocked = frameOf(view).w * view.scale < ROOMY_FRAME_W;

  function take(fix: Fix): void {
    takeFix(fix);
    onEdited();
  }

  function dismiss(): void {
    useRepairs.setState({ storing: undefined });
    onEdited();
  }

  if (storing)
    return (
      <div className="repair-witness" onKeyDown={keepKeys}>
        <History size={15} aria-hidden />
        <p role="status">
          <b>{strings.witness.title}</b>
          {strings.witness.why}
        </p>
        <Button onPress={() => take(storing)}>{strings.witness.store}</Button>
        <IconButton icon={X} label={strings.witness.dismiss} onPress={dismiss} />
      </div>
    );
  // The level may yet be accepted, and then nothing was wrong with it.
  if (!search || (isUnsure && fixes.length === 0)) return null;

  const quietly = search === 'looking' ? strings.looking : strings.none;
  const card = (
    <div
      className="repair-card"
      role="group"
      aria-label={strings.group}
      data-quiet={fixes.length === 0 || undefined}
      onKeyDown={keepKeys}
    >
      <p aria-live="polite">
        <WandSparkles size={12} aria-hidden />
        <span>
          {fixes.length === 0 ? quietly : strings.found(fixes.length)}
          {isUnsure && ` · ${strings.stillProving}`}
        </span>
      </p>
      {fixes.map((fix) => (
        <AriaButton
          key={titleOf(fix)}
          className="repair-fix"
          aria-label={titleOf(fix)}
          onHoverChange={(isOver) => setHovered(isOver ? fix : undefined)}
          onFocusChange={(isOn) => setFocused(isOn ? fix : undefined)}
          onPress={() => take(fix)}
        >
          <span>
            {fix.changes.map(({ subject, label }, index) => (
              <span key={index}>
                {subject} <b>{label}</b>
              </span>
            ))}
          </span>
          <Check size={13} aria-hidden />
        </AriaButton>
      ))}
    </div>
  );
  const failed = targetAt(targets, place) ?? targetAt(targets, fixes.at(0)?.edits[0].pointer) ?? targets[0];
  const rect = shownRect(view, failed);
  const room = TAG_ROOM / view.scale;
  return (
    <>
      {previewed && <FixPreview key={titleOf(previewed)} view={view} level={level} fix={previewed} />}
      {isDocked ? (
        <div className="repair-dock">{card}</div>
      ) : (
        <Tag
          view={view}
          beside={{ ...rect, y: rect.y - room, h: rect.h + 2 * room }}
          avoid={targets.filter((target) => !isRegion(target)).map((target) => shownRect(view, target))}
          size={sizeFor(fixes)}
          className="repair-tag"
        >
          {card}
        </Tag>
      )}
    </>
  );
}
