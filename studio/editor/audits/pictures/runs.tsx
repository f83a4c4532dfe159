// The audits whose picture is a list of runs to watch.
import { Fragment, useMemo, type ReactNode } from 'react';
import { createLevelReader } from '../../../engine/document/read';
import type { Witness } from '../../../engine/level/document';
import { centreOf, sizeLabel } from '../../../engine/maths/geometry';
import { restOf, targetAt, targetsOf } from '../../stage/gestures/target';
import { secondsLabel, ticksOf } from '../../stage/ghost';
import { grown, svgRect } from '../../stage/overlay/viewpoint';
import { useStage, type GuestRun } from '../../stage/stage-store';
import { useStudio } from '../../store';
import { Button } from '../../ui';
import type { AuditData } from '../data';
import { strings } from '../strings';
import { drags, trySize, watchRun } from '../watch';
import type { PictureProps } from './props';
import { MarkLabel, StageMarks, useFitsStage, useStageWindow } from './StageMarks';
import { WatchButton } from './WatchButton';

interface Row {
  title: string;
  note: string;
  run?: GuestRun;
}

const words = strings.runs;

const described = (witness: Witness): string =>
  (drags(witness) ? words.draggedFrom : words.at)(secondsLabel(ticksOf(witness)), sizeLabel(witness.window));

const winning = (
  title: string,
  name: string,
  witness: Witness | null | undefined,
  level?: GuestRun['level'],
): Row =>
  witness
    ? { title, note: described(witness), run: { witness, name, wins: true, level } }
    : { title, note: words.notFound };

function Rows({ rows, children }: { rows: Row[]; children?: ReactNode }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <div className="audit-picture">
      <ul className="audit-runs">
        {rows.map(({ title, note, run }, at) => (
          <li key={at}>
            <span>
              {title}
              <small>{note}</small>
            </span>
            {run && <WatchButton run={run} />}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}

export const Demands = ({ data }: PictureProps<'demands'>): ReactNode => (
  <Rows rows={[winning(words.noLever, words.noLeverRun, data.witness)]} />
);

export const Necessity = ({ data }: PictureProps<'necessity'>): ReactNode => (
  <Rows
    rows={data.needs.map(({ type, name, bypass }) =>
      winning(words.without(type, name), words.withoutRun(name), bypass),
    )}
  />
);

export function Slow({ data, level }: PictureProps<'slow'>): ReactNode {
  const mechanics = useStudio((studio) => studio.mechanics);
  const slowed = useMemo(() => {
    const text = JSON.stringify(data.level ?? null);
    // A runtime takes only what has passed the schema.
    return text === JSON.stringify(level) ? undefined : createLevelReader(mechanics)(text).level;
  }, [data, level, mechanics]);
  return slowed && <Rows rows={[winning(words.slowed, words.slowedRun, data.witness, slowed)]} />;
}

export function Unused({ data, level, isCurrent }: PictureProps<'unused'>): ReactNode {
  const size = useStageWindow();
  const targets = useMemo(() => targetsOf(level), [level]);
  const idle = data.steps.flatMap((step) => {
    const target = targetAt(targets, step.pointer);
    return target && step.use !== 'needed' ? [{ ...step, target }] : [];
  });
  const rows = idle.map(({ use, witness, target: { name } }) =>
    use === 'skipped'
      ? winning(words.skipping(name), words.skippingRun(name), witness)
      : { title: words.reaching(name), note: words.notFound },
  );
  return (
    <>
      <Rows rows={rows} />
      {isCurrent && (
        <StageMarks>
          {idle.map(({ pointer, use, target }) => {
            const [rect, tone] = [restOf(target, size), use === 'skipped' ? 'tight' : 'perfect'];
            return (
              <Fragment key={pointer}>
                <rect className="audit-outline" data-tone={tone} rx={6} {...svgRect(grown(rect, 5))} />
                <MarkLabel at={centreOf(rect)} lift={-24} tone={tone}>
                  {use === 'skipped' ? words.skipped : words.unreached}
                </MarkLabel>
              </Fragment>
            );
          })}
        </StageMarks>
      )}
    </>
  );
}

function TrapMark({
  trap: { at, witness },
  number,
}: {
  trap: AuditData['traps']['traps'][0];
  number: number;
}): ReactNode {
  // On a small stage, full labels would hide one another and the level.
  const isSmall = useStage(({ status }) => (status?.scale ?? 1) < 0.5);
  if (!useFitsStage(witness)) return null;
  return (
    <>
      <circle className="audit-outline" data-tone="perfect" cx={at.x} cy={at.y} r={22} />
      <MarkLabel at={at} lift={isSmall ? 16 : 30} tone="perfect">
        {isSmall ? `${number}` : words.trapMark(number)}
      </MarkLabel>
    </>
  );
}

/** Brings the stage to where a run's marks are true. */
export function ShowOnStage({ run, tick }: { run: GuestRun; tick: number }): ReactNode {
  const { witness } = run;
  if (useFitsStage(witness)) return null;
  return (
    <Button onPress={() => (drags(witness) ? watchRun(run, tick) : trySize(witness.window))}>
      {drags(witness) ? strings.showOnStage : strings.showAt(sizeLabel(witness.window))}
    </Button>
  );
}

export function Traps({ data: { traps }, level, isCurrent }: PictureProps<'traps'>): ReactNode {
  const targets = useMemo(() => targetsOf(level), [level]);
  const rows = traps.map(({ pointer, witness }, at) => ({
    title: words.trap(at + 1, targetAt(targets, pointer ?? undefined)?.name),
    note: described(witness),
    run: { witness, name: words.trapRun(at + 1), wins: false },
  }));
  return (
    <Rows rows={rows}>
      {rows[0] && <ShowOnStage run={rows[0].run} tick={ticksOf(rows[0].run.witness)} />}
      {isCurrent && (
        <StageMarks>
          {traps.map((trap, at) => (
            <TrapMark key={at} trap={trap} number={at + 1} />
          ))}
        </StageMarks>
      )}
    </Rows>
  );
}
