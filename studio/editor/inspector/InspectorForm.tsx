import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, Disclosure, DisclosurePanel, Heading } from 'react-aria-components';
import type { Problem } from '../../engine/document/problem';
import { FieldList, ProblemNotes } from './FieldList';
import { sortProblems, type Form, type Section } from './form';
import { ActionsContext, ProblemsContext, useProblems, type FormActions } from './form-context';
import { Mechanics } from './Mechanics';
import './inspector.css';

/** Its children follow its fields. */
export function FormSection({
  title,
  fields,
  isFolded,
  children,
}: Section & { children?: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(!isFolded || fields.some(({ value }) => value !== undefined));
  const hasProblems = useProblems(fields.map(({ pointer }) => pointer)).length > 0;
  if (hasProblems && !isOpen) setOpen(true);
  if (!title)
    return (
      <section className="inspector-section">
        <FieldList fields={fields} />
        {children}
      </section>
    );
  return (
    <Disclosure className="inspector-fold" isExpanded={isOpen} onExpandedChange={setOpen}>
      <Heading>
        <Button slot="trigger">
          {title}
          <ChevronRight size={14} aria-hidden />
        </Button>
      </Heading>
      <DisclosurePanel>
        {isOpen && <FieldList fields={fields} />}
        {isOpen && children}
      </DisclosurePanel>
    </Disclosure>
  );
}

export interface InspectorFormProps {
  actions: FormActions;
  form: Form;
  problems: readonly Problem[];
}

export function InspectorForm({ form, problems, actions }: InspectorFormProps): ReactNode {
  return (
    <ActionsContext value={actions}>
      <ProblemsContext value={sortProblems(form, problems)}>
        <div className="inspector-form">
          {form.sections.slice(0, 1).map((section) => (
            <FormSection key="main" {...section} />
          ))}
          <div className="inspector-problems">
            <ProblemNotes pointers={[form.pointer]} />
          </div>
          {form.sections.slice(1).map((section) => (
            <FormSection key={section.title} {...section} />
          ))}
          {form.mechanics && <Mechanics {...form.mechanics} />}
        </div>
      </ProblemsContext>
    </ActionsContext>
  );
}
