// Stands in for part.ts in a worker, whose blob has no address to import from. blob-worker.ts answers.

export const loadPart = (name: string): Promise<unknown> =>
  new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => ('part' in data ? resolve(data.part) : reject(new Error(data.failure)));
    postMessage({ wantedPart: name }, { transfer: [port2] });
  });
