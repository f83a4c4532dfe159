import type { Port } from '../../engine/runtime/port';

interface MessageEnd {
  postMessage(message: unknown): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
}

/** To a worker from the page, or from inside one (`self`) back to the page. */
export const portTo = (other: MessageEnd): Port => ({
  post: (message) => other.postMessage(message),
  listen: (receive) => other.addEventListener('message', (event) => receive(event.data)),
});
