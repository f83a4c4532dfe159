import { messageOf } from '../../engine/wording';
import { notify } from '../notices/notices';
import { strings } from '../strings';

/** A module, or nothing once the user has been told that it did not load. */
export const fetched = <Module>(loading: Promise<Module>): Promise<Module | undefined> =>
  loading.catch((failure: unknown) => {
    notify({ message: strings.notices.notFetched, detail: messageOf(failure), isError: true });
    return undefined;
  });
