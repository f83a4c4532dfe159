// Sends a document that uses active plugins to a sandbox with only those in it, and any other to an ordinary worker.
import type { LoadedPlugin } from '../../../engine/plugin/module';
import { pluginsUsedBy } from '../../../engine/plugin/uses';
import { activePlugins, onPluginsChange } from './active';
import type { Sandbox } from './sandbox';

type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

export interface Urgency {
  /** The stage waits for it. When a plugin is saved, its sandbox starts before those of the other runtimes. */
  isOnScreen?: boolean;
}

export interface Routing<Served> extends Urgency {
  service: 'level' | 'theme' | 'board';
  /** The method that lists types, and the plugins' list that follows the built-ins in it. */
  list: [method: keyof Served, parts: 'mechanics' | 'layers' | 'rulesets'];
  /** The method that goes to whatever `open` opened. */
  input?: keyof Served;
  /** Those that a later call cancels, each with the arguments after the document that make it end at once. */
  searches?: { [Method in keyof Served]?: unknown[] | null };
  /** The part of a call's first argument that gets run, where that is not all of it. */
  subjects?: { [Method in keyof Served]?: (argument: never) => unknown };
}

interface Lane {
  plugins: readonly LoadedPlugin[];
  sandbox?: Promise<Sandbox>;
  /** One function for each call that is waiting, which makes it again. */
  waiting: Set<() => void>;
}

/** Of one runtime's sandboxes. Each holds an engine, and a painter's holds its cache. */
const MOST_IDLE = 2;
/** Each runtime needs a new sandbox for a saved plugin, and starting them all at once delays every one. */
const HEAD_START_MS = 500;

export function routeByDocument<Served extends object>(
  worker: Served,
  terminate: () => void,
  { service, list, input, searches = {}, subjects = {}, isOnScreen }: Routing<Served>,
): Served & { dispose(): void } {
  const plain: Lane = { plugins: [], waiting: new Set() };
  /** The one used last is last. */
  let lanes: Lane[] = [];
  let opened: { lane: Lane; args: unknown[] } | undefined;
  /** Whether what is open runs code that has since changed. */
  let isStale = false;
  const latest: Record<string, { lane: Lane; args: unknown[]; cancel(): void } | undefined> = {};
  let isDisposed = false;
  let turn: Promise<unknown> | undefined;

  function close(closing: Lane[]): void {
    lanes = lanes.filter((lane) => !closing.includes(lane));
    for (const { sandbox } of closing) sandbox?.then(({ dispose }) => dispose()).catch(() => {});
  }

  function laneFor(subject: unknown): Lane {
    const names = activePlugins().length > 0 ? pluginsUsedBy(subject) : [];
    const plugins = activePlugins().filter(({ info }) => names.includes(info.name));
    if (plugins.length === 0) return plain;
    const isSame = (lane: Lane): boolean =>
      lane.plugins.length === plugins.length && lane.plugins.every((plugin) => plugins.includes(plugin));
    const lane = lanes.find(isSame) ?? { plugins, waiting: new Set() };
    close(
      lanes
        .filter((each) => each !== lane && each !== opened?.lane && each.waiting.size === 0)
        .slice(0, -MOST_IDLE),
    );
    lanes = [...lanes.filter((each) => each !== lane), lane];
    return lane;
  }

  async function send(lane: Lane, method: string, args: unknown[]): Promise<unknown> {
    if (lane === plain) return (worker as Methods)[method](...args);
    lane.sandbox ??= Promise.all([import('./sandbox'), turn]).then(([{ keepSpares, startSandbox }]) => {
      keepSpares();
      return startSandbox(
        lane.plugins.map(({ module }) => module),
        { canWait: !isOnScreen },
      );
    });
    return ((await lane.sandbox)[service] as unknown as Methods)[method](...args);
  }

  /** A search in one thread does not hear of a later one in another. */
  function supersede(method: string, lane: Lane, args: unknown[], cancel: () => void): void {
    const earlier = latest[method];
    latest[method] = { lane, args, cancel };
    earlier?.cancel();
    const atOnce = searches[method as keyof Served];
    if (
      earlier &&
      atOnce &&
      earlier.lane !== lane &&
      (earlier.lane === plain || lanes.includes(earlier.lane))
    )
      send(earlier.lane, method, [earlier.args[0], ...atOnce]).catch(() => {});
  }

  const call = (method: string, args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      if (isDisposed) return;
      const isInput = method === input;
      const subjectOf = subjects[method as keyof Served] ?? ((argument) => argument);
      const lane = isInput ? (opened?.lane ?? plain) : laneFor(subjectOf(args[0] as never));
      if (isInput && isStale) return resolve(reopen(args));
      if (method === 'open') [opened, isStale] = [{ lane, args }, false];
      const again = (): void => {
        if (latest[method]?.args === args) latest[method] = undefined;
        resolve(call(method, args));
      };
      lane.waiting.add(again);
      if (method in searches)
        supersede(method, lane, args, () => {
          lane.waiting.delete(again);
          resolve(null);
        });
      send(lane, method, args)
        .finally(() => {
          lane.waiting.delete(again);
          if (latest[method]?.args === args) latest[method] = undefined;
        })
        .then(resolve, reject);
    });

  async function reopen(args: unknown[]): Promise<unknown> {
    const updates = await Promise.all([call('open', opened!.args), call(input as string, args)]);
    return Object.assign({}, ...updates);
  }

  const stopListening = onPluginsChange(() => {
    const stale = lanes.filter(({ plugins }) => plugins.some((plugin) => !activePlugins().includes(plugin)));
    close(stale);
    if (stale.length > 0 && !isOnScreen) turn = new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
    if (opened) isStale = laneFor(opened.args[0]) !== opened.lane;
    for (const { waiting } of stale) for (const again of [...waiting]) again();
  });

  return {
    ...(Object.fromEntries(
      Object.keys(worker).map((method) => [method, (...args: unknown[]) => call(method, args)]),
    ) as Served),
    [list[0]]: async () => [
      ...((await send(plain, list[0] as string, [])) as unknown[]),
      ...activePlugins().flatMap<unknown>(({ info }) => info[list[1]]),
    ],
    dispose() {
      isDisposed = true;
      stopListening();
      close(lanes);
      terminate();
    },
  };
}
