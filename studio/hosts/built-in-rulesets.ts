// Apart from the mechanics, so that a level downloads none of this.
import { games } from '../../plugins/rulesets';
import { createRegistry, describeRulesets, type Registry } from '../engine/registry/registry';

export const builtInRulesets: Registry = createRegistry([games]);

export const builtInRulesetInfos = describeRulesets(builtInRulesets);
