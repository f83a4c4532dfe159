// The engine with third parties' plugins in it, where they have no DOM, storage or network.
import { BOARD_METHODS, type BoardRuntime } from '../../../engine/board/protocol';
import { checkInfo } from '../../../engine/plugin/check-info';
import type { ContractReport } from '../../../engine/plugin/contract/report';
import { faultIn } from '../../../engine/plugin/fault';
import type { PluginInfo, PluginModule } from '../../../engine/plugin/module';
import type { PluginTools } from '../../../engine/plugin/protocol';
import { RUNTIME_METHODS, type Runtime } from '../../../engine/runtime/protocol';
import { THEME_METHODS, type ThemeRuntime } from '../../../engine/theme/protocol';
import type { Request } from './check-replies';
import { locate } from './locate';
import type { BuiltIns, LogLine } from './messages';
import { Supervisor } from './supervisor';

export { keepSpares } from './frame';
export type { LogLine };

/** A call rejects with a `PluginError` when a plugin misbehaves. The next one starts afresh, if it had to be stopped. */
export interface Sandbox {
  level: Runtime;
  theme: ThemeRuntime;
  board: BoardRuntime;
  tools: PluginTools;
  dispose(): void;
}

export interface SandboxOptions {
  /** What the plugins write with `console.log` and its kin. */
  onLog?(line: LogLine): void;
  /** Leaves the spare frames to work that is on screen. */
  canWait?: boolean;
}

type Method = (...args: unknown[]) => Promise<unknown>;

/** Nothing starts until the first call. */
export function startSandbox(
  modules: readonly PluginModule[],
  { onLog, canWait }: SandboxOptions = {},
): Sandbox {
  const supervisor = new Supervisor(modules, onLog, canWait);
  const ask = <Answer>(
    service: Request['service'],
    method: string,
    args: unknown[],
    subject = args[0],
  ): Promise<Answer> => supervisor.call({ service, method, args }, subject) as Promise<Answer>;

  const methodsOf = (service: Request['service'], methods: readonly string[]): Record<string, Method> =>
    Object.fromEntries(methods.map((method) => [method, (...args) => ask(service, method, args)]));

  /** What was open in a frame that has been lost is opened again in the next. */
  function sessionOf(service: 'level' | 'board', input: string): Record<string, Method> {
    let opened: { args: unknown[]; losses: number } | undefined;
    async function open(...args: unknown[]): Promise<object> {
      const mine = (opened = { args, losses: supervisor.losses });
      const update = await ask<object>(service, 'open', args);
      mine.losses = supervisor.losses;
      return update;
    }
    async function playOnce(args: unknown[]): Promise<object> {
      const reopened = opened && opened.losses !== supervisor.losses ? open(...opened.args) : undefined;
      return Object.assign(
        {},
        ...(await Promise.all([reopened, ask(service, input, args, opened?.args[0])])),
      );
    }
    const play = (...args: unknown[]): Promise<object> =>
      playOnce(args).catch((failure: unknown) => {
        // It was carried over from a frame that was lost through no fault of its own, and found nothing open.
        if (opened && !faultIn(failure) && opened.losses !== supervisor.losses) return playOnce(args);
        throw failure;
      });
    return { open, [input]: play };
  }

  async function describe(): Promise<PluginInfo[]> {
    const infos = await ask<unknown[]>('tools', 'describe', []);
    const files = modules.map(({ file }) => file).join('" or "');
    if (infos.length !== modules.length) checkInfo(undefined, files);
    return infos.map((info) => checkInfo(info, files));
  }

  const listOf = (kind: keyof BuiltIns) => async (): Promise<unknown[]> => {
    const added = await describe();
    return [supervisor.builtIns!, ...added].flatMap<unknown>((parts) => parts[kind]);
  };

  const runtimes = {
    level: {
      ...methodsOf('level', RUNTIME_METHODS),
      ...sessionOf('level', 'act'),
      mechanics: listOf('mechanics'),
    },
    theme: { ...methodsOf('theme', THEME_METHODS), layerTypes: listOf('layers') },
    board: {
      ...methodsOf('board', BOARD_METHODS),
      ...sessionOf('board', 'input'),
      rulesets: listOf('rulesets'),
    },
  } as unknown as Pick<Sandbox, 'level' | 'theme' | 'board'>;

  return {
    ...runtimes,
    tools: {
      describe,
      async test(plugin, samples) {
        const { checks } = await ask<ContractReport>('tools', 'test', [plugin, samples], samples);
        return {
          checks: checks.map((check) => ({ ...check, fault: check.fault && locate(check.fault, modules) })),
        };
      },
      audit: (level, keys) => ask('tools', 'audit', [level, keys]),
      export: (key, document, ...rest) => ask('tools', 'export', [key, document, ...rest], document),
    },
    dispose: () => supervisor.dispose(),
  };
}
