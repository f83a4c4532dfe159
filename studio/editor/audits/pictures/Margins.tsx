import { useEffect, useMemo, type ReactNode } from 'react';
import { saidChoice } from '../../../views/language';
import { targetAt, targetsOf } from '../../stage/gestures/target';
import { svgPoints } from '../../stage/overlay/viewpoint';
import { useStage } from '../../stage/stage-store';
import type { AuditData } from '../data';
import { strings } from '../strings';
import { drags, watchRun } from '../watch';
import { crestOf } from './crest';
import type { PictureProps } from './props';
import { ShowOnStage } from './runs';
import { MarkLabel, StageMarks, useFitsStage } from './StageMarks';
import { WatchButton } from './WatchButton';

type Jump = AuditData['margin']['jumps'][0];

/** The audit measures no further. */
const AMPLE_MS = 333;
/** Each has a dash of its own, as well as a colour. */
const BANDS = [
  { tone: 'ample', leastMs: 250, label: strings.margins.ample },
  { tone: 'fair', leastMs: 150, label: '150+' },
  { tone: 'tight', leastMs: 50, label: '50+' },
  { tone: 'perfect', leastMs: -Infinity, label: strings.margins.perfect },
];

const toneOf = ({ ms }: Jump): string => BANDS.find(({ leastMs }) => ms >= leastMs)!.tone;
const windowLabel = ({ ms }: Jump): string => (ms >= AMPLE_MS ? `${AMPLE_MS}+ ms` : `${ms} ms`);

const Stroke = ({ tone }: { tone: string }): ReactNode => (
  <svg className="audit-stroke" width={24} height={6} aria-hidden>
    <line className="audit-arc" data-tone={tone} x1={2} x2={22} y1={3} y2={3} />
  </svg>
);

function Arcs({ jumps }: { jumps: Jump[] }): ReactNode {
  useEffect(() => {
    useStage.setState({ isRouteReplaced: true });
    return () => useStage.setState({ isRouteReplaced: false });
  }, []);
  return (
    <StageMarks>
      {jumps.map((jump, at) => (
        <g key={at} data-tone={toneOf(jump)}>
          <polyline className="audit-halo" points={svgPoints(jump.arc)} />
          <polyline className="audit-arc" points={svgPoints(jump.arc)} />
          <circle className="audit-press" cx={jump.arc[0].x} cy={jump.arc[0].y} />
        </g>
      ))}
      {jumps.map((jump, at) => (
        <MarkLabel key={at} {...crestOf(jump.arc)} lift={18} tone={toneOf(jump)}>
          {windowLabel(jump)}
        </MarkLabel>
      ))}
    </StageMarks>
  );
}

export function Margins({
  data: { jumps, tier, witness },
  level,
  isCurrent,
}: PictureProps<'margin'>): ReactNode {
  const targets = useMemo(() => targetsOf(level), [level]);
  const fits = useFitsStage(witness);
  // In a run that drags the window, an arc lies true only at its own time.
  const latest = useStage(({ status }) =>
    drags(witness) ? jumps.findLast(({ tick }) => tick <= (status?.watch?.tick ?? 0)) : undefined,
  );
  const drawn = !drags(witness) ? jumps : latest ? [latest] : [];
  const run = { witness, name: strings.margins.run, wins: true };
  return (
    <div className="audit-picture">
      <div className="audit-actions">
        <p>
          {strings.margins.tier} <b>{saidChoice(tier)}</b>
          {level.tier && level.tier !== tier && (
            <small>{strings.margins.declared(saidChoice(level.tier))}</small>
          )}
        </p>
        {jumps.length > 0 && <ShowOnStage run={run} tick={jumps[0].tick} />}
        <WatchButton run={run} />
      </div>
      {jumps.length > 0 && (
        <>
          <ul className="audit-legend" aria-label={strings.legend}>
            {BANDS.map(({ tone, label }) => (
              <li key={tone}>
                <Stroke tone={tone} />
                {label}
              </li>
            ))}
          </ul>
          <ol className="audit-jumps" aria-label={strings.margins.jumps}>
            {jumps.map((jump, at) => (
              <li key={at}>
                <button
                  type="button"
                  title={strings.margins.showPress}
                  onClick={() => watchRun(run, jump.tick)}
                >
                  <Stroke tone={toneOf(jump)} />
                  <span>{targetAt(targets, jump.pointer)?.name ?? strings.margins.jump}</span>
                  <small>{strings.margins.leeway(jump.earlyMs, jump.lateMs)}</small>
                  <b>{windowLabel(jump)}</b>
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
      {isCurrent && fits && jumps.length > 0 && <Arcs jumps={drawn} />}
    </div>
  );
}
