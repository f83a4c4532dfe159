// The flags by which `export` sets an exporter's options.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { optionsFault, optionsFromText } from '../engine/plugin/export-options';
import type { ExporterInfo } from '../engine/registry/exporter';
import { printable } from './terminal';

interface Flags {
  preset?: string;
  size?: string;
  night?: boolean;
  set?: Record<string, string>;
}

function addSetting(text: string, earlier: Flags['set']): Flags['set'] {
  const [, key, value] = /^([A-Za-z][\w-]*)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('Write it as key=value, such as size=2048.');
  return { ...earlier, [key]: value };
}

export const withExportOptions = (command: Command): Command =>
  command
    .option('--preset <engine>', 'for pbr: godot, unity, unity-built-in, unreal or three')
    .option('--size <N>', "for pbr and glb: the side of the theme's textures, in pixels")
    .option('--night', "for pbr and glb: use the theme's night form")
    .addOption(
      new Option('--set <key=value>', "set any of the format's options; repeatable").argParser(addSetting),
    );

/** Ends the command when one is not the exporter's, or has a value that it does not take. */
export function chosenOptions(command: Command, { options }: ExporterInfo): Record<string, unknown> {
  const { preset, size, night, set } = command.opts<Flags>();
  const named = Object.entries({ preset, size, night }).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, String(value)] as const],
  );
  const chosen = optionsFromText(options, { ...set, ...Object.fromEntries(named) });
  const fault = optionsFault(options, chosen);
  if (fault) command.error(`error: ${printable(fault)}`);
  return chosen;
}
