// Carries the runtime's calls over any message channel.
import type { Runtime } from './protocol';

export interface Port {
  post(message: unknown): void;
  listen(receive: (message: unknown) => void): void;
}

interface Request {
  id: number;
  method: keyof Runtime;
  args: unknown[];
}

type Reply = { id: number; value: unknown } | { id: number; failure: string };

export function serveRuntime(port: Port, runtime: Runtime): void {
  port.listen(async (message) => {
    const { id, method, args } = message as Request;
    try {
      port.post({ id, value: await (runtime[method] as (...args: unknown[]) => Promise<unknown>)(...args) });
    } catch (failure) {
      port.post({ id, failure: failure instanceof Error ? failure.message : String(failure) });
    }
  });
}

export function connectRuntime(port: Port): Runtime {
  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;
  port.listen((message) => {
    const reply = message as Reply;
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  });
  const remote =
    <Result>(method: keyof Runtime) =>
    (...args: unknown[]): Promise<Result> =>
      new Promise((resolve, reject) => {
        const id = ++lastId;
        waiting.set(id, (reply) =>
          'failure' in reply ? reject(new Error(reply.failure)) : resolve(reply.value as Result),
        );
        port.post({ id, method, args } satisfies Request);
      });
  return {
    mechanics: remote('mechanics'),
    outline: remote('outline'),
    prove: remote('prove'),
    route: remote('route'),
    open: remote('open'),
    act: remote('act'),
  };
}
