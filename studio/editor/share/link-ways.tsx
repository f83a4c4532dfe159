import type { ReactNode } from 'react';
import { EmbedPanel } from './EmbedPanel';
import type { NeededPlugin } from './needed-plugins';
import { PluginNotes } from './PluginNotes';
import { QrPanel } from './QrPanel';
import type { useSite } from './SiteField';

/** The panels that give a level's or a board's link to play in another form. */
export function linkWays(
  id: string,
  link: string | undefined,
  plugins: readonly NeededPlugin[],
  { root, field }: ReturnType<typeof useSite>,
): Record<'qr' | 'embed', ReactNode> {
  const around = (panel: ReactNode): ReactNode => (
    <>
      <PluginNotes plugins={plugins} offers="playable" />
      {panel}
      {field}
    </>
  );
  return {
    qr: around(<QrPanel link={link} id={id} />),
    embed: around(<EmbedPanel root={root} link={link} id={id} />),
  };
}
