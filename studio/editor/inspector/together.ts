// One form for several parts: the fields that they all have.
import { together, type Field } from './fields';
import type { Form } from './form';

/** The fields of each key, in the order in which the keys are first met. */
function byKey(lists: Field[][]): Field[][] {
  const all = lists.flat();
  return [...new Set(all.map(({ key }) => key))].map((key) => all.filter((field) => field.key === key));
}

/** The last form is the primary selection's. */
export function commonForm(forms: Form[]): Form {
  const primary = forms.at(-1)!;
  if (forms.length === 1) return primary;
  const fields = byKey(forms.map(({ sections }) => sections[0].fields))
    .filter((peers) => peers.length === forms.length)
    .map(together);
  const merged = (list: 'present' | 'addable'): Field[] =>
    byKey(forms.map(({ mechanics }) => mechanics?.[list] ?? [])).map(together);
  const [present, addable] = [merged('present'), merged('addable')];
  return {
    ...primary,
    sections: [{ fields }],
    count: forms.length,
    mechanics: present.length + addable.length > 0 ? { present, addable, missing: [] } : undefined,
  };
}
