// A message to ourselves queues behind those from the page, without the 4 ms floor of a nested setTimeout.
const { port1, port2 } = new MessageChannel();
const resumptions: (() => void)[] = [];
port1.onmessage = () => resumptions.shift()?.();

export const breathe = (): Promise<void> =>
  new Promise((resolve) => {
    resumptions.push(resolve);
    port2.postMessage(null);
  });
