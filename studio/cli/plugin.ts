import { Command } from 'commander';
import { pluginNewCommand } from './plugin-new';
import { withPluginOptions } from './plugin-options';
import { pluginTestCommand } from './plugin-test';
import type { Terminal } from './terminal';

export function pluginCommand(terminal: Terminal): Command {
  const plugin = new Command('plugin').description('start a plugin, or check its contract');
  for (const create of [pluginNewCommand, pluginTestCommand])
    plugin.addCommand(withPluginOptions(create(terminal)));
  return plugin;
}
