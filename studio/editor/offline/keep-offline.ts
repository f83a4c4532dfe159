import { notify } from '../notices/notices';
import { strings } from './strings';

function offerUpdate(waiting: ServiceWorker): void {
  function reload(): void {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('take-over');
  }
  notify({
    message: strings.newVersion,
    detail: strings.newVersionHelp,
    action: { label: strings.reload, run: reload },
  });
}

/** Has the service worker store the whole site. Without one, the studio works as long as it is online. */
export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker?.register('service-worker.js');
  if (!registration) return;
  const check = (): void => {
    // The first version has none before it to wait for.
    if (registration.waiting && registration.active) offerUpdate(registration.waiting);
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', follow);
  follow();
  check();
}
