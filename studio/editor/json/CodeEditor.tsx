import { useEffect, useRef, type ReactNode } from 'react';
import { useKind } from '../kinds';
import { useStudio } from '../store';
import { glimpse } from '../store/syntax';
import { strings } from '../strings';
import { mirrorStore } from './mirror';
import { editor, MODEL_ADDRESS, setSchema } from './monaco';
import { applyTheme } from './theme';

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fontFamily: '"JetBrains Mono", ui-monospace, monospace',
  fontSize: 12,
  lineHeight: 19,
  padding: { top: 10, bottom: 10 },
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 10,
  wordWrap: 'on',
  wrappingIndent: 'indent',
  folding: false,
  defaultColorDecorators: 'never',
  colorDecoratorsActivatedOn: 'click',
  minimap: { enabled: false },
  guides: { indentation: false },
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  scrollbar: { verticalScrollbarSize: 8, useShadows: false },
  fixedOverflowWidgets: true,
  quickSuggestions: { strings: true, other: true },
  suggest: { showIcons: false },
  wordBasedSuggestions: 'off',
  unusualLineTerminators: 'off',
};

export default function CodeEditor(): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const mounted = useRef<editor.IStandaloneCodeEditor>(null);
  const appearance = useStudio((state) => state.appearance);
  const mechanics = useStudio((state) => state.mechanics);
  const layerTypes = useStudio((state) => state.layerTypes);
  const rulesets = useStudio((state) => state.rulesets);
  const ariaLabel = useStudio(({ kind }) => strings.kinds[kind].json);
  const { schema } = useKind();
  const namedSchema = useStudio((state) => glimpse(state.text, '$schema'));

  useEffect(() => applyTheme(appearance), [appearance]);
  useEffect(() => {
    let isWanted = true;
    void schema({ mechanics, layerTypes, rulesets }).then((made) => isWanted && setSchema(made, namedSchema));
    return () => void (isWanted = false);
  }, [schema, mechanics, layerTypes, rulesets, namedSchema]);
  useEffect(() => {
    const model = editor.createModel('', 'json', MODEL_ADDRESS);
    const view = editor.create(container.current!, { ...OPTIONS, model });
    model.updateOptions({
      tabSize: 2,
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    mounted.current = view;
    const stopMirroring = mirrorStore(view);
    void document.fonts.load('12px "JetBrains Mono"').then(editor.remeasureFonts, () => {});
    return () => {
      stopMirroring();
      view.dispose();
      model.dispose();
    };
  }, []);
  useEffect(() => mounted.current?.updateOptions({ ariaLabel }), [ariaLabel]);

  return <div className="json-editor" ref={container} />;
}
