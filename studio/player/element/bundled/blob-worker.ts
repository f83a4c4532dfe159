import { messageOf } from '../../../engine/wording';
import { loadPart } from './part';

/** What a `?worker` import gives. A worker's file would have to be of the page's origin, and a blob is. */
export function blobWorker(script: string): new () => Worker {
  let address: string | undefined;
  return class extends Worker {
    constructor() {
      super((address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))));
      this.addEventListener('message', (event) => {
        if (!event.data.wantedPart) return;
        event.stopImmediatePropagation();
        const [asker] = event.ports;
        loadPart(event.data.wantedPart).then(
          (part) => asker.postMessage({ part }),
          (failure) => asker.postMessage({ failure: messageOf(failure) }),
        );
      });
    }
  };
}
