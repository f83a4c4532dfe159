// Paints a published level's or board's theme, in the worker if that takes a plugin.
import type { Problem } from '../../engine/document/problem';
import { pluginsUsedBy } from '../../engine/plugin/uses';
import type { Entry } from '../../hosts/node/gather';
import type { Kit } from '../../hosts/node/kit';
import { builtInRecipes } from '../../hosts/node/library';
import { webpAddress } from '../../hosts/node/paint-host';
import { paintLook, type Look, type Wearer } from '../../publish/looks';

export const lookJob = {
  name: 'look',
  alsoNeeds: ({ library }: Wearer): string[] => pluginsUsedBy(library),
  async run({ themes, layerTypes }: Kit, _: Entry, wearer: Wearer): Promise<Look & { problems: Problem[] }> {
    const tools = { painter: themes, layerTypes, builtIns: builtInRecipes(), packPixels: webpAddress };
    return { ...(await paintLook(wearer, tools)), problems: [] };
  },
};
