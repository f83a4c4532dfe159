// A clock that runs only while a busy thread of this page gets the processor. A limit that is measured by it stretches
// on a loaded machine, in a hidden tab and across a sleep, as the work itself does.

const TICK_MS = 100;

/** It spins, and leaves out each gap in which it was not running. Some browsers round the time to 1 or 2 ms. */
const SPINNER = `function spin() {
  for (let ran = 0, last = performance.now(), now; ran < ${TICK_MS}; last = now)
    if ((now = performance.now()) - last < 2.5) ran += now - last;
  postMessage(null);
}
onmessage = spin;`;

type Listener = (ms: number) => void;

const listeners = new Set<Listener>();
let spinner: Worker | undefined;
let url: string | undefined;

function startSpinner(): Worker {
  const worker = new Worker((url ??= URL.createObjectURL(new Blob([SPINNER], { type: 'text/javascript' }))));
  worker.onmessage = () => {
    for (const listener of [...listeners]) listener(TICK_MS);
    worker.postMessage(null);
  };
  worker.postMessage(null);
  return worker;
}

/** It costs a core, so listen only while something is overdue. Gives a function that stops listening. */
export function onWorkTime(listener: Listener): () => void {
  listeners.add(listener);
  spinner ??= startSpinner();
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    spinner?.terminate();
    spinner = undefined;
  };
}
