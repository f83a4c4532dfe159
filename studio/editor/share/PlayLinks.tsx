import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LinkMode } from '../../engine/document/link';
import { IconButton } from '../ui';
import { LinkRow } from './LinkRow';
import { strings } from './strings';

interface PlayLinksProps {
  links: Record<LinkMode, string>;
  isPrimary: boolean;
  /** Of the link to play. */
  words?: typeof strings.play;
}

export function PlayLinks({ links, isPrimary, words = strings.play }: PlayLinksProps): ReactNode {
  return (
    <>
      <LinkRow {...words} link={links.play} isPrimary={isPrimary}>
        <IconButton
          icon={ExternalLink}
          label={strings.tryLink}
          onPress={() => open(links.play, '_blank', 'noopener')}
        />
      </LinkRow>
      <LinkRow {...strings.edit} link={links.edit} />
    </>
  );
}
