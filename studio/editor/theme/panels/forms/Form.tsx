import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../../engine/document/problem';
import { ProblemNotes } from '../../../inspector/FieldList';
import type { Field } from '../../../inspector/fields';
import { placeProblems } from '../../../inspector/form';
import { ActionsContext, ControlContext, ProblemsContext } from '../../../inspector/form-context';
import { Control } from '../controls/Control';
import { RECIPE_ACTIONS } from './actions';
import './forms.css';

export interface FormProps {
  /** Each problem goes under one of these, or else at the foot, where it moves no control aside. */
  fields: readonly Field[];
  problems: readonly Problem[];
  children: ReactNode;
}

export function Form({ fields, problems, children }: FormProps): ReactNode {
  const pointers = fields.map(({ pointer }) => pointer);
  return (
    <ActionsContext value={RECIPE_ACTIONS}>
      <ControlContext value={Control}>
        <ProblemsContext value={placeProblems(pointers, '', problems)}>
          <div className="inspector-form recipe-form">
            {children}
            <div className="inspector-problems">
              <ProblemNotes pointers={['']} />
            </div>
          </div>
        </ProblemsContext>
      </ControlContext>
    </ActionsContext>
  );
}

export interface NoteProps {
  icon: LucideIcon;
  text: string;
  isNight?: boolean;
  /** A button. */
  children?: ReactNode;
}

/** Says where the form's changes go. */
export function Note({ icon: Icon, text, isNight, children }: NoteProps): ReactNode {
  return (
    <div className="recipe-note" data-night={isNight || undefined}>
      <Icon size={13} aria-hidden />
      <p>{text}</p>
      {children}
    </div>
  );
}
