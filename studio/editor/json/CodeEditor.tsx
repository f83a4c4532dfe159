import { useEffect, useRef, type ReactNode } from 'react';
import { saidIn } from '../../views/language';
import { useKind } from '../kinds';
import { useStudio } from '../store';
import { glimpse } from '../store/syntax';
import { strings } from '../strings';
import { mirrorStore } from './mirror';
import { editor, MODEL_ADDRESS, setSchema } from './monaco';
import { OPTIONS } from './options';
import { applyTheme } from './theme';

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
    void schema({ mechanics, layerTypes, rulesets }).then(
      (made) => isWanted && setSchema(saidIn(made), namedSchema),
    );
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
