import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withPath } from '../../hosts/node/files';
import { builtSite } from '../../hosts/node/server/built-site';
import type { PublishHost } from '../../publish/publication';
import type { Channel } from '../terminal';

export function createPublishHost(err: Channel): PublishHost {
  let site: string | undefined;
  return {
    async asset(path) {
      site ??= builtSite(() => err.line('Building the player from its source…'));
      const file = join(site, path);
      return withPath('read', file, () => readFileSync(file));
    },
    onProgress: (done, total) => err.status?.(done < total ? `Publishing: ${done} of ${total}` : ''),
  };
}
