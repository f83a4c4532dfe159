import type { LevelDocument, Quarter, Scheme, Witness } from '../../engine/level/document';
import { openingWindow } from '../../engine/level/levers';
import { interpolate, type Snapshot } from '../../engine/level/snapshot';
import { RateMeter } from '../../engine/loop/fixed-step';
import type { Point, Rect, Size } from '../../engine/maths/geometry';
import { withAllWords } from '../language';
import type { Marks, Picture } from '../level-view';
import type { Dressing } from '../palette';
import type { PaneParts } from '../panes/host';
import { onPixelRatio } from '../pixel-ratio';
import { screenAround } from '../sight';
import { createSounds } from '../sound';
import type { GameSurface, PlayRuntime, SurfaceOptions, SurfaceStatus, ViewKind } from './contract';
import { element, setAttribute } from './element';
import type { Follower } from './follower';
import { FrameLoop } from './frame-loop';
import type { Lens } from './frame/placement';
import { WindowFrame } from './frame/window-frame';
import { Game } from './game';
import { pollGamepads } from './input/gamepad';
import { listenToKeyboard, QWERTY_LABELS } from './input/keyboard';
import { createTouchKeys } from './input/touch-keys';
import { Pilot } from './pilot';
import { strings } from './strings';
import { createToast } from './toast';
import { ViewSlot } from './view-slot';
import './surface.css';

export function createGameSurface(
  host: HTMLElement,
  runtime: PlayRuntime,
  options: SurfaceOptions,
): GameSurface {
  const forPlayer = options.audience === 'player';
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const listeners = new Set<(status: SurfaceStatus) => void>();
  const loop = new FrameLoop((nowMs) => void onFrame(nowMs), signal);
  const meter = new RateMeter();
  const sounds = createSounds();
  const toast = createToast();
  let marks: Marks | undefined;
  let dressing: Dressing | undefined;
  let upright: Quarter | undefined;
  let lens: Lens | undefined;
  let follower: Follower | undefined;
  let panes: PaneParts | undefined;
  let panesFetched: Promise<void> | undefined;
  let picture: Picture | undefined;
  let keyLabels = QWERTY_LABELS;
  let stale = true;
  let stepping = false;

  const changed = (): void => {
    stale = true;
    // The step under way draws when it ends.
    if (!stepping) loop.wake();
  };
  const game = new Game(runtime, !forPlayer, {
    changed,
    failed: (failure) => toast.tell(strings.cannotPlay((failure as Error).message)),
  });
  const pilot = new Pilot(game, forPlayer, { pressed: changed, tell: toast.tell });
  const frame = new WindowFrame({
    resize: (size) => game.resize(size),
    nudge: (by) => pilot.nudgeWindow(by),
    moved: changed,
  });
  const attributes = { class: 'pp-surface', tabindex: '-1', role: 'group', 'aria-label': strings.level };
  const tray = element('div', { class: 'pp-tray' });
  const root = element('div', attributes, frame.area, tray, createTouchKeys(pilot.controls), toast.element);
  host.append(root);
  const slot = new ViewSlot(frame.view, { changed, tell: toast.tell });

  const heldQuarter = (): Quarter | undefined => (game.mode === 'stopped' ? upright : undefined);

  function describe(): SurfaceStatus {
    const { mode, shown, watched, deaths, suspended } = game;
    const { window, scheme } = shown?.current ?? game.chosen;
    return {
      mode,
      running: game.running && !document.hidden,
      suspended,
      rewinding: pilot.rewinding,
      scene: shown?.scene,
      snapshot: shown?.current,
      window,
      scheme,
      quarter: heldQuarter() ?? shown?.current.quarter ?? 0,
      outcome: game.outcome,
      scale: frame.scale,
      visible: frame.visible,
      fps: meter.fps,
      ups: meter.ups,
      deaths,
      watch: watched && { tick: shown?.current.tick ?? 0, ticks: watched.ticks },
      view: slot.kind,
      loadingView: slot.loading,
      muted: sounds.muted,
      keyLabels,
    };
  }
  let status = describe();

  function publish(): void {
    status = describe();
    setAttribute(root, 'data-mode', status.mode);
    setAttribute(root, 'data-outcome', status.outcome);
    setAttribute(root, 'data-listening', pilot.listening);
    // The browser polls for gamepads from the first listener on, so there is none until it is needed.
    if (pilot.listening) addEventListener('gamepadconnected', changed, { signal });
    for (const listener of listeners) listener(status);
  }

  function screenFor(snapshot: Snapshot, scroll: Size): Rect {
    // Few levels scroll, so the follower is fetched for those that do. Until it comes, the player is kept in the middle.
    if (!follower) {
      follower = ({ player, window }, size) => screenAround(player, size, window);
      import('./follower').then(
        ({ createFollower }) => (follower = createFollower()),
        () => undefined,
      );
    }
    return follower(snapshot, scroll, matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  function fetchPanes(): void {
    panesFetched ??= withAllWords(() => import('../panes')).then(
      ({ attachPanes }) => {
        panes = attachPanes({ game, pilot, frame, tray, forPlayer, signal, changed, tell: toast.tell });
        changed();
      },
      (failure: Error) => toast.tell(strings.cannotPlay(failure.message)),
    );
  }

  function draw(nowMs: number): void {
    const { shown, level, mode } = game;
    if (!shown || !level) return;
    if (shown.current.panes && !panes) return fetchPanes();
    const snapshot = game.running
      ? interpolate(shown.previous, shown.current, pilot.clock.share)
      : shown.current;
    const held = heldQuarter();
    // The studio has no sliders for the window's size, so there its handles must stay in sight.
    const mayCrop = forPlayer || !game.mayResize;
    const { scroll } = shown.scene;
    const screen = scroll && (forPlayer || mode !== 'stopped') ? screenFor(snapshot, scroll) : undefined;
    const crop = frame.show({
      screen,
      lens: screen || mode === 'playing' ? undefined : lens,
      window: snapshot.window,
      opening: openingWindow(level),
      quarter: held ?? snapshot.quarter,
      scheme: snapshot.scheme,
      resizable: game.mayResize,
      follow: mayCrop && mode === 'playing' && snapshot.outcome !== 'won' ? snapshot.player : undefined,
      ...panes?.framing,
    });
    const events = game.takeEvents();
    if (mode === 'playing') events.forEach((event) => sounds.play(event));
    picture = {
      ...crop,
      screen,
      scene: shown.scene,
      snapshot,
      events,
      seconds: nowMs / 1000,
      ghost: mode === 'watching',
      rewinding: pilot.rewinding,
      marks: held === undefined ? marks : { ...marks, upright: held },
      dressing,
    };
    slot.view.draw(picture);
    panes?.draw(picture, slot.kind, keyLabels);
  }

  // Drawing follows the runtime's answer at once: within this frame if it is on this thread, else for the next.
  async function onFrame(nowMs: number): Promise<void> {
    const hasGamepad = pilot.listening && pollGamepads(pilot.controls);
    if (hasGamepad || pilot.active || slot.view.busy) loop.wake();
    if (stepping) return;
    stepping = true;
    const ticks = await pilot.step(nowMs);
    stepping = false;
    if (signal.aborted || !(stale || pilot.active || slot.view.busy || status.rewinding)) return;
    stale = false;
    draw(nowMs);
    if (pilot.active) meter.count(nowMs, ticks);
    else meter.reset();
    if (pilot.active || slot.view.busy) loop.wake();
    else pilot.clock.stop();
    publish();
  }

  listenToKeyboard(
    pilot.controls,
    {
      wants: (control) => pilot.wants(control),
      relabelled(labels) {
        keyLabels = labels;
        changed();
      },
    },
    signal,
    options.keys,
  );
  onPixelRatio(changed, signal);
  const onVisibility = (): void => {
    pilot.controls.releaseAll();
    pilot.clock.stop();
    meter.reset();
    publish();
    changed();
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  const onPointer = ({ pointerType }: PointerEvent): void => {
    if (pointerType === 'touch') root.dataset.touch = '';
  };
  root.addEventListener('pointerup', onPointer);

  /** Shows the effect of a command in `status` at once, ahead of the next picture. */
  const command =
    <Args extends unknown[]>(run: (...args: Args) => void) =>
    (...args: Args): void => {
      run(...args);
      changed();
      publish();
    };

  return {
    get status() {
      return status;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async open(level: LevelDocument) {
      await game.open(level);
      publish();
    },
    start: command((from?: string) => {
      pilot.controls.forgetPresses();
      game.deaths = 0;
      game.respawn('playing', from);
      root.focus({ preventScroll: true });
    }),
    stop: command(() => game.respawn('stopped')),
    restart: command(() => {
      pilot.restart();
      root.focus({ preventScroll: true });
    }),
    watch: command((witness: Witness, from?: { tick?: number; paused?: boolean }) =>
      game.watch(witness, from?.tick ?? 0, from?.paused ?? false),
    ),
    recording: () => game.recording(),
    seek: (tick) => game.seek(tick),
    setPaused: command((paused: boolean) => game.setPaused(paused)),
    suspend: command((suspended: boolean) => {
      game.suspended = suspended;
      pilot.controls.forgetPresses();
    }),
    tell: toast.tell,
    resize: (size: Partial<Size>) => game.resize({ ...game.chosen.window, ...size }),
    setScheme: (scheme: Scheme) => game.setScheme(scheme),
    hold(control) {
      const holder = {};
      pilot.controls.set(holder, control);
      return () => pilot.controls.set(holder, undefined);
    },
    setDressing(next) {
      dressing = next;
      changed();
    },
    setMarks(next) {
      marks = next;
      changed();
    },
    setView: (kind: ViewKind) => slot.choose(kind),
    setMuted: command((muted: boolean) => (sounds.muted = muted)),
    tray,
    overlay: frame.overlay,
    clientToWorld: (client: Point) => frame.clientToWorld(client),
    worldToClient: (world: Point) => frame.worldToClient(world),
    blockAt(client) {
      const { x, y } = frame.clientToWorld(client);
      const sight = picture?.sight;
      return sight && slot.view.blockAt((x - sight.x) / sight.w, (y - sight.y) / sight.h);
    },
    holdUpright(quarter) {
      upright = quarter;
      changed();
    },
    area: frame.area,
    setLens(next) {
      lens = next;
      changed();
    },
    dispose() {
      lifetime.abort();
      listeners.clear();
      slot.dispose();
      frame.dispose();
      sounds.dispose();
      root.remove();
    },
  };
}
