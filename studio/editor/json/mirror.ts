// Makes a Monaco editor a mirror of the store: its text, its problems and its selection. It holds the text with
// its images folded.
import { LINE_END, type TextRange } from '../../engine/document/problem';
import { useRepairs } from '../repair/repair-store';
import { selectableAt, useStudio, type StudioState } from '../store';
import { fold, unfold } from '../store/fold';
import { TYPING } from '../store/history';
import { spliceBetween } from '../store/splice';
import { jsonIn } from '../store/syntax';
import { Lines, type Position } from './lines';
import { editor, KeyCode, KeyMod, MarkerSeverity, Range } from './monaco';

const MOST_MARKERS = 500;

/** The last place revealed. It outlives an editor, so that coming back to the tab does not reveal it again. */
let spent: TextRange | undefined;

/** Returns the function that ends it. */
export function mirrorStore(view: editor.IStandaloneCodeEditor): () => void {
  const model = view.getModel()!;
  const highlight = view.createDecorationsCollection();
  let shown: Partial<StudioState> = {};
  let folded = fold('');
  let lines = new Lines('');
  /** Who is making the change under way, so that it is not echoed back. */
  let source: 'store' | 'editor' | undefined;

  function as(who: typeof source, change: () => void): void {
    const outer = source;
    source = who;
    try {
      change();
    } finally {
      source = outer;
    }
  }

  const positionAt = (offset: number): Position => lines.positionAt(folded.fromWhole(offset));
  const toRange = ({ offset, length }: TextRange): Range =>
    Range.fromPositions(positionAt(offset), positionAt(offset + length));

  function showText(isEcho: boolean): void {
    const [held, wanted] = [model.getValue(), folded.text.replace(LINE_END, model.getEOL())];
    if (held === wanted) return;
    const { offset, removed, inserted } = spliceBetween(held, wanted);
    const range = Range.fromPositions(
      model.getPositionAt(offset),
      model.getPositionAt(offset + removed.length),
    );
    const caret = view.getPosition()!;
    const caretLine = model.getLineContent(caret.lineNumber);
    model.applyEdits([{ range, text: inserted }]);
    if (!view.hasTextFocus()) return;
    if (isEcho) {
      // The store has added to what was typed, by naming a copy or folding an image. The typing goes on where it was.
      const line = model.getLinesContent().indexOf(caretLine, caret.lineNumber - 1);
      if (line >= 0) view.setPosition({ lineNumber: line + 1, column: caret.column });
      return;
    }
    const end = model.getPositionAt(offset + inserted.length);
    view.setPosition(end);
    view.revealPositionInCenterIfOutsideViewport(end);
  }

  function showProblems({ problems }: StudioState): void {
    const markers = problems.slice(0, MOST_MARKERS).map((problem) => ({
      ...toRange(problem),
      severity: problem.severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
      message: problem.message,
      code: problem.code,
    }));
    editor.setModelMarkers(model, 'playproof', markers);
  }

  function moveCaret(place: TextRange): void {
    view.setPosition(positionAt(place.offset));
    view.revealRangeInCenterIfOutsideViewport(toRange(place));
  }

  function show(state: StudioState, isEcho: boolean): void {
    const before = shown;
    shown = state;
    const changed = (name: keyof StudioState): boolean => state[name] !== before[name];
    if (changed('text')) {
      folded = fold(state.text);
      lines = new Lines(folded.text);
    }
    if (changed('openKey')) {
      model.setValue(folded.text);
      view.setScrollTop(0);
    } else if (changed('text')) showText(isEcho);
    if (changed('problems') || (changed('text') && state.problems.length > 0)) showProblems(state);
    if (changed('selection') || changed('locator')) {
      const place = state.selection === undefined ? undefined : state.locator?.rangeOf(state.selection);
      const options = {
        isWholeLine: true,
        className: 'json-selected',
        marginClassName: 'json-selected-margin',
      };
      highlight.set(place ? [{ range: toRange(place), options }] : []);
      // An edit that spans the caret, as the naming of a copy does, leaves it anywhere.
      if (place && !view.hasTextFocus() && !toRange(place).containsPosition(view.getPosition()!))
        view.setPosition(positionAt(place.offset + 1));
      const isTypingsUndo = changed('text') && view.hasTextFocus();
      // Just inside the brace, where completion offers the step's own keys.
      if (place && changed('selection') && !isEcho && !isTypingsUndo)
        moveCaret({ offset: place.offset + 1, length: Math.max(0, place.length - 1) });
    }
    if (state.revealed && state.revealed !== spent) {
      spent = state.revealed;
      moveCaret(state.revealed);
      if (matchMedia('(pointer: fine)').matches) view.focus();
    }
  }

  function onContentChange({ changes, isFlush }: editor.IModelContentChangedEvent): void {
    if (source === 'store' || isFlush) return;
    let { text } = folded;
    const held = model.getValue();
    // An echo of the store's own change, which Monaco holds back while it handles a key.
    if (text.replace(LINE_END, model.getEOL()) === held) return;
    // Monaco lists the changes from the end of the text, so earlier offsets stay true.
    for (const { range, text: typed } of changes) {
      const { getStartPosition: start, getEndPosition: end } = Range;
      text = text.slice(0, lines.offsetAt(start(range))) + typed + text.slice(lines.offsetAt(end(range)));
    }
    // Several edits in one event, as in completion, may each count from the last one's result.
    if (text.replace(LINE_END, model.getEOL()) !== held) text = held;
    as('editor', () => useStudio.getState().setText(unfold(text), { group: TYPING }));
    followCaret();
  }

  function followCaret(): void {
    const { text, locator, selection, select } = useStudio.getState();
    if (source === 'store' || !locator || !view.hasTextFocus() || jsonIn(text) === undefined) return;
    const caret = view.getPosition()!;
    // A step or a layer is usually a line: a caret before its brace, or after its comma, means it too.
    const columns = [caret.column, model.getLineFirstNonWhitespaceColumn(caret.lineNumber) + 1];
    const [pointer] = columns.flatMap(
      (column) =>
        selectableAt(
          locator.pointerAt(folded.toWhole(lines.offsetAt({ lineNumber: caret.lineNumber, column }))),
        ) ?? [],
    );
    if (pointer !== selection) as('editor', () => select(pointer));
  }

  /** What leaves by the clipboard has its images whole. */
  function unfoldCopied({ clipboardData }: ClipboardEvent): void {
    const copied = clipboardData?.getData('text/plain') ?? '';
    if (unfold(copied) === copied) return;
    clipboardData?.clearData();
    clipboardData?.setData('text/plain', unfold(copied));
  }

  const update = (state: StudioState): void => {
    // With the focus it must keep up, since typing is applied to the text that it holds.
    if (state.dragging && state.openKey === shown.openKey && !view.hasTextFocus()) return;
    const isEcho = source === 'editor';
    as('store', () => show(state, isEcho));
  };
  update(useStudio.getState());
  const unsubscribe = useStudio.subscribe(update);
  // Monaco asks for quick fixes again when the markers are set.
  const stopFollowingFixes = useRepairs.subscribe(({ fixes }, before) => {
    if (fixes !== before.fixes && shown.problems?.length) showProblems(shown as StudioState);
  });
  const listeners = [
    view.onDidChangeModelContent(onContentChange),
    view.onDidChangeCursorPosition(followCaret),
    view.onDidFocusEditorText(() => update(useStudio.getState())),
  ];
  const listening = new AbortController();
  for (const type of ['copy', 'cut'] as const)
    view.getContainerDomNode().addEventListener(type, unfoldCopied, { signal: listening.signal });
  // The page's shortcuts come first. These catch a layout on which Monaco sees a Z and the page does not.
  const { undo, redo } = useStudio.getState();
  // As actions, which belong to this editor alone: a command would bind the keys in every editor, for good.
  const rebind = (keys: number, run: () => void): void => {
    const id = `history.${keys}`;
    listeners.push(
      view.addAction({
        id,
        label: id,
        keybindings: [KeyMod.CtrlCmd | keys],
        keybindingContext: 'editorTextFocus',
        run: () => run(),
      }),
    );
  };
  rebind(KeyCode.KeyZ, undo);
  rebind(KeyMod.Shift | KeyCode.KeyZ, redo);
  rebind(KeyCode.KeyY, redo);

  return () => {
    unsubscribe();
    stopFollowingFixes();
    listening.abort();
    listeners.forEach((listener) => listener.dispose());
  };
}
