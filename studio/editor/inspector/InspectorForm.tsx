import { ChevronRight } from 'lucide-react';
import { createContext, memo, useContext, useState, type ReactNode } from 'react';
import { Button, Disclosure, DisclosurePanel, Heading } from 'react-aria-components';
import type { Problem } from '../../engine/document/problem';
import { FieldList, ProblemNotes } from './FieldList';
import { sortProblems, type Form, type Section } from './form';
import { ActionsContext, ProblemsContext, useProblems, type FormActions } from './form-context';
import { Mechanics } from './Mechanics';
import { strings } from './strings';
import './inspector.css';

const ContentContext = createContext<ReactNode>(null);
const Content = (): ReactNode => useContext(ContentContext);

interface FoldProps {
  title: string;
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

const FoldFrame = memo(function FoldFrame({ title, isOpen, setOpen }: FoldProps): ReactNode {
  return (
    <Disclosure className="inspector-fold" isExpanded={isOpen} onExpandedChange={setOpen}>
      <Heading>
        <Button slot="trigger">
          {title}
          <ChevronRight size={14} aria-hidden />
        </Button>
      </Heading>
      <DisclosurePanel>{isOpen && <Content />}</DisclosurePanel>
    </Disclosure>
  );
});

/** Its children pass round its frame, whose buttons were most of the cost of redrawing a form during a drag. */
function Fold({ children, ...frame }: FoldProps & { children: ReactNode }): ReactNode {
  return (
    <ContentContext value={children}>
      <FoldFrame {...frame} />
    </ContentContext>
  );
}

/** Its children follow its fields. */
export function FormSection({
  title,
  fields,
  isFolded,
  isShut,
  children,
}: Section & { children?: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(
    !isShut && (!isFolded || fields.some(({ value }) => value !== undefined)),
  );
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
    <Fold {...{ title, isOpen, setOpen }}>
      <FieldList fields={fields} />
      {children}
    </Fold>
  );
}

export interface InspectorFormProps {
  actions: FormActions;
  form: Form;
  problems: readonly Problem[];
  /** Follows the level's first fields. */
  children?: ReactNode;
}

export function InspectorForm({ form, problems, actions, children }: InspectorFormProps): ReactNode {
  return (
    <ActionsContext value={actions}>
      <ProblemsContext value={sortProblems(form, problems)}>
        <div className="inspector-form">
          {form.sections.slice(0, 1).map((section) => (
            <FormSection key="main" {...section}>
              {form.count && section.fields.length === 0 && (
                <p className="inspector-quiet">{strings.nothingInCommon}</p>
              )}
              {!form.part && children}
            </FormSection>
          ))}
          <div className="inspector-problems">
            <ProblemNotes pointers={[form.pointer]} />
          </div>
          {form.sections.slice(1).map((section) => (
            <FormSection key={section.title} {...section} />
          ))}
          {form.mechanics && <Mechanics {...form.mechanics} count={form.count} />}
        </div>
      </ProblemsContext>
    </ActionsContext>
  );
}
