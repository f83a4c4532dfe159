import { templateFiles } from '../../../hosts/plugin-templates';
import { useStudio } from '../../store';
import { addDraft } from '../../workspace/documents';
import { identify, unused } from '../../workspace/naming';
import { addPlugin } from '../actions';
import { usePlugins } from '../plugin-store';
import type { Template } from '.';
import { strings } from './strings';

/** One that no plugin has, and that no sample left by a removed plugin has. */
function freeName(template: Template): string {
  const taken = [
    ...usePlugins
      .getState()
      .plugins.flatMap(({ file, loaded }) => [/([^/]*)\.\w+$/.exec(file)?.[1], loaded?.info.name]),
    ...useStudio.getState().documents.map((document) => identify(document).id?.replace(/-sample$/, '')),
  ];
  return unused(strings.templateNames[template], '-', taken);
}

export function newPlugin(template: Template): void {
  const name = freeName(template);
  const files = Object.entries(templateFiles(template, name));
  const [, source] = files.find(([file]) => file.endsWith('.ts'))!;
  const [, sample] = files.find(([file, text]) => file.endsWith('.json') && text.includes(`"${name}/`))!;
  const editing = addPlugin(`${name}.ts`, source);
  addDraft(sample);
  usePlugins.setState({ editing, isManagerOpen: false });
}
