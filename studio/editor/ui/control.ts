/** What every form control takes. */
export interface ControlProps {
  /** Its accessible name. */
  label: string;
  id?: string;
  describedBy?: string;
  isInvalid?: boolean;
}
