import { Puzzle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { saidIn } from '../../../views/language';
import { isObject } from '../../../engine/document/pointer';
import { packSchema } from '../../../engine/registry/pack-schema';
import { loadedAudits } from '../../audits/catalogue';
import { COMMAND_IDS, COMMANDS, runCommand, type CommandId } from '../../commands/commands';
import { controlFor, editsToReset, editsToSet, fieldsOf, type Field } from '../../inspector/fields';
import { placeProblems } from '../../inspector/form';
import { ActionsContext, ProblemsContext, useActions } from '../../inspector/form-context';
import { ProblemNotes } from '../../inspector/FieldList';
import { FormSection } from '../../inspector/InspectorForm';
import { usePlugins } from '../../plugins/plugin-store';
import { closeDialog } from '../../shell/on-demand';
import { useStudio } from '../../store';
import { Button, Dialog } from '../../ui';
import { strings } from '../strings';
import { Tick } from '../Tick';
import { usePackForm } from './use-pack-form';
import '../pack.css';

const words = strings.settings;

/** The format's own keys, and the order, which is the list's. */
const NOT_SETTINGS = ['$schema', 'kind', 'version', 'id', 'remixedFrom', 'documents'];
const WITH_OWN_CONTROL = ['require', 'plugins', 'physics'];

const withChildren = (field: Field): Field[] => [field, ...fieldsOf(field).flatMap(withChildren)];

function RequiredAudits({ field }: { field: Field }): ReactNode {
  const { onEdit } = useActions();
  const loaded = saidIn(loadedAudits(useStudio(({ plugins }) => plugins)));
  const required = Array.isArray(field.value) ? field.value.map(String) : [];
  const unknown = required
    .filter((key) => !loaded.some((audit) => audit.key === key))
    .map((key) => ({ key, title: key, description: words.unknownAudit }));
  function choose(key: string, isRequired: boolean): void {
    const keys = isRequired ? [...required, key] : required.filter((each) => each !== key);
    onEdit(keys.length > 0 ? editsToSet(field, keys) : editsToReset(field));
  }
  return (
    <section className="pack-section" role="group" aria-label={field.title}>
      <h3>{field.title}</h3>
      <p>{words.auditsHelp}</p>
      <div className="pack-audits">
        {[...loaded, ...unknown].map(({ key, title, description }) => (
          <Tick
            key={key}
            label={title}
            help={description}
            isSelected={required.includes(key)}
            onChange={(to) => choose(key, to)}
          />
        ))}
      </div>
    </section>
  );
}

interface ElsewhereProps {
  title: string;
  summary: string;
  label: string;
  icon: LucideIcon;
  command: CommandId;
}

/** A setting that has a panel of its own. */
function Elsewhere({ title, summary, label, icon, command }: ElsewhereProps): ReactNode {
  function go(): void {
    closeDialog();
    runCommand(command);
  }
  return (
    <section className="pack-section pack-elsewhere">
      <h3>{title}</h3>
      <p>{summary}</p>
      <Button icon={icon} onPress={go}>
        {label}
      </Button>
    </section>
  );
}

function Settings(): ReactNode {
  const { json, problems, onEdit } = usePackForm();
  const pluginCount = usePlugins(({ plugins }) => plugins.length);
  if (!isObject(json)) return <p role="alert">{words.broken}</p>;
  const all = fieldsOf({
    key: '',
    pointer: '',
    title: '',
    schema: packSchema,
    value: json,
    isRequired: true,
  });
  const [audits, plugins, physics] = WITH_OWN_CONTROL.map((key) => all.find((field) => field.key === key)!);
  const fields = all.filter(({ key }) => ![...NOT_SETTINGS, ...WITH_OWN_CONTROL].includes(key));
  const groups = fields.filter(({ schema }) => controlFor(schema) === 'group');
  const pointers = fields.flatMap(withChildren).map(({ pointer }) => pointer);
  const tuning = COMMAND_IDS.find((id) => (id as string) === 'physics');
  return (
    <ActionsContext value={{ onEdit, onReveal() {} }}>
      <ProblemsContext
        value={placeProblems(
          pointers.filter((pointer) => !groups.some((group) => group.pointer === pointer)),
          '',
          problems,
        )}
      >
        <div className="inspector-form pack-settings" data-own-undo>
          <FormSection fields={fields.filter((field) => !groups.includes(field))}>
            <ProblemNotes pointers={['']} />
          </FormSection>
          <RequiredAudits field={audits} />
          {groups.map((group) => (
            <FormSection key={group.key} title={group.title} fields={fieldsOf(group)} isFolded />
          ))}
          <Elsewhere
            title={plugins.title}
            summary={words.plugins(pluginCount)}
            label={words.managePlugins}
            icon={Puzzle}
            command="plugins"
          />
          {tuning && (
            <Elsewhere
              title={physics.title}
              summary={words.physics(isObject(physics.value) ? Object.keys(physics.value).length : 0)}
              label={words.tunePhysics}
              icon={COMMANDS[tuning].icon}
              command={tuning}
            />
          )}
        </div>
      </ProblemsContext>
    </ActionsContext>
  );
}

/** Made from the schema of pack.json, so a new key there has its field here. */
export function PackSettings(): ReactNode {
  return (
    <Dialog title={words.title} isOpen onOpenChange={closeDialog} width={600}>
      <Settings />
    </Dialog>
  );
}
