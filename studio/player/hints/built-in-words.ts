// The player's build strips these words from the mechanics, and puts this module's value here in their place, so that
// they are fetched with the hints: see scripts/vite/wordless-plugins.ts.
import { describeMechanics } from '../../engine/registry/registry';
import { builtInRegistry } from '../../hosts/built-in-registry';

export default describeMechanics(builtInRegistry).map(({ key, title, hint }) => ({ key, title, hint }));
