import { editor, MarkerSeverity, type languages, type Uri } from 'monaco-editor/editor';
import { useRepairs } from '../repair/repair-store';
import { titleOf } from '../repair/strings';
import { useStudio } from '../store';

export const TAKE_FIX = 'playproof.takeFix';

/** Offers the proved fixes on the lines of whatever keeps the level from being accepted. */
export const quickFixesFor = (address: Uri): languages.CodeActionProvider => ({
  provideCodeActions({ uri }, range) {
    // The solver's own finding is last, and is only a warning when the level is undecided.
    const solvers = useStudio.getState().proof?.findings.at(-1)?.code;
    const diagnostics = editor
      .getModelMarkers({ resource: uri })
      .filter(({ severity, code }) => severity === MarkerSeverity.Error || code === solvers)
      .filter(
        (each) => each.startLineNumber <= range.endLineNumber && each.endLineNumber >= range.startLineNumber,
      );
    const isOffered = diagnostics.length > 0 && uri.toString() === address.toString();
    const actions = (isOffered ? useRepairs.getState().fixes : []).map((fix) => {
      const title = titleOf(fix);
      // A command and not an edit, since the store owns the text and its history.
      return { title, kind: 'quickfix', diagnostics, command: { id: TAKE_FIX, title, arguments: [fix] } };
    });
    return { actions, dispose() {} };
  },
});
