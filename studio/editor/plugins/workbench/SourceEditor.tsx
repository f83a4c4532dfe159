import { useEffect, useState, type ReactNode } from 'react';
import { editor, MarkerSeverity } from '../../json/monaco';
import { OPTIONS } from '../../json/options';
import { applyTheme } from '../../json/theme';
import { useStudio } from '../../store';
import { shared } from '../../store/shared';
import { pluginAt, type StudioPlugin } from '../plugin-store';
import { useBench, type SourceProblem } from './bench-store';
import { mirrorSource } from './mirror-source';
import { strings } from './strings';
import { endingOf, newAddress } from './typescript';
import '../../json/json.css';

const SOURCE_OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  ...OPTIONS,
  ariaLabel: strings.source,
  suggest: { showIcons: true },
  readOnlyMessage: { value: strings.bundled },
};

const SYNTAX_CODE = /^1[01]\d\d$/;

function listDiagnostics(model: editor.ITextModel): void {
  const diagnostics = editor
    .getModelMarkers({ owner: 'typescript', resource: model.uri })
    .filter(({ severity }) => severity === MarkerSeverity.Error)
    .map(({ message, code, startLineNumber: line, startColumn: column }) => ({
      message,
      at: { line, column },
      isSyntax: SYNTAX_CODE.test(String(code)),
    }))
    .sort((a, b) => a.at.line - b.at.line);
  // Marking a fault changes the markers too.
  useBench.setState((bench) => ({ diagnostics: shared(bench.diagnostics, diagnostics) }));
}

/** Tints the line of each fault and underlines the rest of it. Returns the way to take the marks off. */
function markFaults(view: editor.ICodeEditor, faults: readonly SourceProblem[]): () => void {
  const model = view.getModel();
  if (!model) return () => {};
  const markers = faults.flatMap(({ message, at }) => {
    if (!at) return [];
    const { lineNumber, column } = model.validatePosition({ lineNumber: at.line, column: at.column });
    const end = { endLineNumber: lineNumber, endColumn: model.getLineMaxColumn(lineNumber) };
    return {
      message,
      severity: MarkerSeverity.Error,
      startLineNumber: lineNumber,
      startColumn: column,
      ...end,
    };
  });
  editor.setModelMarkers(model, 'faults', markers);
  const options = { isWholeLine: true, className: 'bench-fault-line', marginClassName: 'bench-fault-margin' };
  const tints = view.createDecorationsCollection(markers.map((range) => ({ range, options })));
  return () => tints.clear();
}

interface SourceEditorProps {
  plugin: StudioPlugin;
  faults: readonly SourceProblem[];
}

export default function SourceEditor({ plugin, faults }: SourceEditorProps): ReactNode {
  const { key, isBundled = false } = plugin;
  const [container, setContainer] = useState<HTMLElement | null>(null);
  const [view, setView] = useState<editor.IStandaloneCodeEditor>();
  const appearance = useStudio((studio) => studio.appearance);
  const revealed = useBench((bench) => bench.revealed);
  const ending = isBundled ? 'js' : endingOf(plugin.file);

  useEffect(() => applyTheme(appearance), [appearance]);
  useEffect(() => {
    if (!container) return;
    const model = editor.createModel(pluginAt(key)?.text ?? '', 'typescript', newAddress(ending));
    model.updateOptions({
      tabSize: 2,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    const view = editor.create(container, { ...SOURCE_OPTIONS, model, readOnly: isBundled });
    useBench.setState({ diagnostics: [] });
    const marking = editor.onDidChangeMarkers(() => listDiagnostics(model));
    const stopMirroring = mirrorSource(model, key);
    void document.fonts.load('12px "JetBrains Mono"').then(editor.remeasureFonts, () => {});
    if (!document.activeElement?.closest('.bench input')) view.focus();
    setView(view);
    return () => {
      stopMirroring();
      marking.dispose();
      view.dispose();
      model.dispose();
    };
  }, [container, key, ending, isBundled]);
  useEffect(() => view && markFaults(view, faults), [view, faults]);
  useEffect(() => {
    if (!view || !revealed) return;
    const position = { lineNumber: revealed.line, column: revealed.column };
    view.layout();
    view.setPosition(position);
    view.revealPositionInCenterIfOutsideViewport(position);
    view.focus();
  }, [view, revealed]);

  return <div className="json-editor" ref={setContainer} />;
}
