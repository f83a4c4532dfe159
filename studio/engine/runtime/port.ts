// Carries a runtime's calls over any message channel.
import { faultIn, PluginError, type PluginFault } from '../plugin/fault';
import { messageOf } from '../wording';

export interface Port {
  post(message: unknown): void;
  listen(receive: (message: unknown) => void): void;
}

interface Request {
  id: number;
  method: string;
  args: unknown[];
}

type Reply = { id: number; value: unknown } | { id: number; failure: string; fault?: PluginFault };

type Method = (...args: unknown[]) => Promise<unknown>;

export function serve(port: Port, runtime: object): void {
  port.listen(async (message) => {
    const { id, method, args } = message as Request;
    try {
      port.post({ id, value: await (runtime as Record<string, Method>)[method](...args) });
    } catch (failure) {
      port.post({ id, failure: messageOf(failure), fault: faultIn(failure) });
    }
  });
}

export function connect<Served>(port: Port, methods: readonly (keyof Served & string)[]): Served {
  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;
  port.listen((message) => {
    const reply = message as Reply;
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  });
  const remote =
    (method: string): Method =>
    (...args) =>
      new Promise((resolve, reject) => {
        const id = ++lastId;
        waiting.set(id, (reply) => {
          if (!('failure' in reply)) resolve(reply.value);
          else reject(reply.fault ? new PluginError(reply.fault) : new Error(reply.failure));
        });
        port.post({ id, method, args } satisfies Request);
      });
  return Object.fromEntries(methods.map((method) => [method, remote(method)])) as Served;
}
