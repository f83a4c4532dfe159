import { Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { isObject } from '../../../engine/document/pointer';
import { LANGUAGES, said, type Language } from '../../../views/language';
import { strings as shell } from '../../strings';
import { IconButton } from '../../ui';
import { CheckedInput } from '../../ui/CheckedInput';
import { AddLanguage } from '../AddLanguage';
import { controlFor, editsToSet, entryOf, seedFor } from '../fields';
import { useActions } from '../form-context';
import { strings } from '../strings';
import { useSetter, type FieldProps } from '../use-setter';
import { Member } from './Member';

/** An object whose keys the author names: a game's record, or a text in several languages. */
export function MapControl({ field, label, describedBy }: FieldProps): ReactNode {
  const { onEdit } = useActions();
  const { set } = useSetter(field);
  const entries = isObject(field.value) ? field.value : {};
  const keys = Object.keys(entries);
  const isText = controlFor(field.schema) === 'text';
  const { pattern = '', patternErrorMessage } = field.schema.propertyNames ?? {};

  function add(key: string): void {
    const entry = entryOf(field, key);
    // A translation starts as the text that players of that language have seen so far.
    onEdit(editsToSet(entry, isText ? (entries.en ?? entries[keys[0]] ?? '') : seedFor(entry.schema)));
  }
  function remove(key: string): void {
    const rest = Object.entries(entries).filter(([other]) => other !== key);
    set(rest.length === 0 && !field.isRequired ? undefined : Object.fromEntries(rest));
  }
  function refusal(key: string): string | undefined {
    if (keys.includes(key)) return strings.nameTaken(key);
    if (new RegExp(pattern).test(key)) return undefined;
    return patternErrorMessage ? said(patternErrorMessage) : strings.badName(key);
  }

  return (
    <div className="collection" role="group" aria-label={label} aria-describedby={describedBy}>
      {keys.map((key) => {
        const title = isText ? strings.inLanguage(label, LANGUAGES[key as Language] ?? key) : key;
        return (
          <Member key={key} field={{ ...entryOf(field, key), title }} name={key}>
            <IconButton icon={Minus} label={shell.inspector.remove(title)} onPress={() => remove(key)} />
          </Member>
        );
      })}
      <div className="field-line">
        <CheckedInput
          label={strings.newEntryIn(label)}
          value=""
          placeholder={isText ? strings.otherLanguage : strings.newEntry}
          refusal={refusal}
          onChange={add}
        />
        {isText && <AddLanguage taken={keys} onAdd={add} />}
      </div>
    </div>
  );
}
