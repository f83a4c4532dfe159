import { Play, Square } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { describeFault, faultIn, type PluginFault } from '../../../../engine/plugin/fault';
import type { Runtime } from '../../../../engine/runtime/protocol';
import { formsOf } from '../../../../views/dress/forms';
import { createGameSurface, type GameSurface, type SurfaceStatus } from '../../../../views/play';
import { KeyHints, type KeyHint } from '../../../shell/KeyHints';
import { createDresser } from '../../../stage/dresser';
import { runOf } from '../../../stage/ghost';
import { useStudio } from '../../../store';
import { Button } from '../../../ui';
import { Scrubber } from '../../../verdict/Scrubber';
import { summarise } from '../../../verdict/summary';
import { VerdictBarView } from '../../../verdict/VerdictBarView';
import { noting } from '../bench-store';
import { strings } from '../strings';
import type { PaneProps } from './trial';
import { faultFindings, useAnswer } from './use-answer';

interface Mounted {
  surface: GameSurface;
  /** Moves the surface to another runtime, with a level to open there. */
  show(runtime: Runtime, level: Parameters<Runtime['open']>[0], onFault: (fault: PluginFault) => void): void;
  dress: ReturnType<typeof createDresser>;
}

function mount(host: HTMLElement): Mounted {
  let [wanted, opened]: Runtime[] = [];
  let tell: ((fault: PluginFault) => void) | undefined;
  function watched<Value>(call: Promise<Value>): Promise<Value> {
    const onFault = tell;
    call.catch((failure: unknown) => {
      const fault = faultIn(failure);
      if (fault) onFault?.(fault);
    });
    return noting(call);
  }
  const surface = createGameSurface(
    host,
    {
      open: (level, at) => watched((opened = wanted).open(level, at)),
      act: (action) => watched(opened.act(action)),
    },
    { audience: 'author' },
  );
  return {
    surface,
    dress: createDresser(surface),
    show(runtime, level, onFault) {
      tell = onFault;
      wanted = runtime;
      void surface.open(level);
    },
  };
}

const hintsFor = ({ keyLabels }: SurfaceStatus): KeyHint[] => [
  [['←', '→'], strings.keys.run],
  [['Space'], strings.keys.jump],
  [[keyLabels.rewind], strings.keys.rewind],
  [[keyLabels.retry], strings.keys.retry],
  [['Esc'], strings.keys.stop],
];

export function LevelPane({ trial: { sandbox, reading }, onOpen }: PaneProps): ReactNode {
  const level = reading.level!;
  const host = useRef<HTMLDivElement>(null);
  const [{ surface, show, dress }, setMounted] = useState<Partial<Mounted>>({});
  const [status, setStatus] = useState<SurfaceStatus>();
  const [met, setMet] = useState<{ sandbox: object; level: object; fault: PluginFault }>();
  const library = useStudio((studio) => studio.library);
  const layerTypes = useStudio((studio) => studio.layerTypes);

  useEffect(() => {
    const mounted = mount(host.current!);
    mounted.surface.subscribe(setStatus);
    setMounted(mounted);
    return () => {
      mounted.dress(undefined);
      mounted.surface.dispose();
    };
  }, []);
  useEffect(
    () => show?.(sandbox.level, level, (fault) => setMet({ sandbox, level, fault })),
    [show, sandbox, level],
  );
  useEffect(
    () => dress?.(formsOf(level.theme, library, layerTypes)),
    [dress, level.theme, library, layerTypes],
  );

  const proving = useAnswer(
    useCallback(() => sandbox.level.prove(level, { attemptRefused: true }), [sandbox, level]),
  );
  // The solver never draws, and goes only where it needs to: the stage may meet a fault that it does not.
  const fault = met?.sandbox === sandbox && met.level === level ? met.fault : undefined;
  const answer =
    fault && !proving.failure
      ? { fault, failure: describeFault(fault), isPending: false, value: undefined }
      : proving;
  const proof = (!answer.isPending && !answer.failure && answer.value) || undefined;
  const problems = reading.place(proof?.findings ?? faultFindings(answer, level));
  const summary = summarise({
    ...{ stale: false, problems, proof, provedLevel: level },
    ...{ proofPending: answer.isPending, failure: answer.failure },
  });

  function watch(paused: boolean, tick?: number): void {
    const run = runOf(proof);
    if (!surface || !run) return;
    if (surface.status.mode !== 'watching') return surface.watch(run, { tick, paused });
    surface.setPaused(paused);
    if (tick !== undefined) surface.seek(tick);
  }

  const isPlaying = status?.mode === 'playing';
  return (
    <>
      <div className="bench-stage" onKeyDown={({ key }) => key === 'Escape' && surface?.stop()}>
        <div className="bench-view" ref={host} />
        <div className="bench-play">
          <Button
            icon={isPlaying ? Square : Play}
            onPress={() => (isPlaying ? surface?.stop() : surface?.start())}
          >
            {isPlaying ? strings.stop : strings.play}
          </Button>
          <div className="stage-hints">{isPlaying && <KeyHints hints={hintsFor(status)} />}</div>
        </div>
      </div>
      <VerdictBarView summary={summary} problems={problems} onReveal={onOpen}>
        <Scrubber
          run={summary.run}
          tick={status?.watch?.tick ?? 0}
          isRunning={status?.mode === 'watching' && status.running}
          onPlay={() => watch(false)}
          onPause={() => watch(true)}
          onScrub={(tick) => watch(true, tick)}
        />
      </VerdictBarView>
    </>
  );
}
