// The walls: a frame with an origin of its own, whose policy forbids every request, and in it a worker with the engine.
import type { BuiltIns } from './messages';

/** The `sandbox` attribute alone would let requests out. The worker inherits this. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:";

/** A module worker does not start from an opaque origin's blob. The frame echoes pings, to show that its process lives. */
const BOOTSTRAP = `onmessage = ({ source, data, ports: [calls, pings] }) => {
  if (source !== parent) return;
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  worker.postMessage(null, [calls]);
  pings.onmessage = () => pings.postMessage(null);
};`;

export interface Frame {
  /** To the worker. Its first message is taken by `ready`. */
  calls: MessagePort;
  pings: MessagePort;
  /** When the engine has started, with no plugin in it. */
  ready: Promise<BuiltIns>;
  /** Stops it at once, which `terminate` does not. */
  remove(): void;
}

function createFrame(engine: string): Frame {
  const [calls, pings] = [new MessageChannel(), new MessageChannel()];
  const element = document.createElement('iframe');
  element.setAttribute('sandbox', 'allow-scripts');
  element.style.display = 'none';
  element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${BOOTSTRAP}</script>`;
  element.onload = () => {
    element.onload = null;
    element.contentWindow!.postMessage(engine, '*', [calls.port2, pings.port2]);
  };
  // Outside the body, whose children a page may replace.
  document.documentElement.append(element);
  return {
    calls: calls.port1,
    pings: pings.port1,
    ready: new Promise((resolve) => (calls.port1.onmessage = ({ data }) => resolve(data))),
    remove() {
      for (const { port1 } of [calls, pings]) {
        port1.onmessage = port1.onmessageerror = null;
        port1.close();
      }
      element.remove();
    },
  };
}

/** A saved plugin needs three at once: to be checked in, to build the document in, and to repaint in. */
const SPARES = 3;
const REFILL_MS = 500;

const spares: Frame[] = [];
let sparesWanted = 0;
let refill: ReturnType<typeof setTimeout> | undefined;

/** One that no plugin has run in. Spares are started later, so as not to slow the work that is waiting. */
export async function takeFrame(canWait: boolean): Promise<Frame> {
  const { default: engine } = await import('virtual:sandbox-engine');
  clearTimeout(refill);
  refill = setTimeout(() => {
    while (spares.length < sparesWanted) spares.push(createFrame(engine));
  }, REFILL_MS);
  return (canWait ? undefined : spares.shift()) ?? createFrame(engine);
}

/** For a page whose plugins are edited. One that only plays is spared the memory. */
export function keepSpares(): void {
  sparesWanted = SPARES;
}

export function dropSpares(): void {
  for (const frame of spares.splice(0)) frame.remove();
}
