// Keeps Monaco's text and the pack's the same, whichever of them changes.
import type { editor } from '../../json/monaco';
import { setPluginText } from '../actions';
import { pluginAt, usePlugins } from '../plugin-store';
import { useBench } from './bench-store';

/** A pause in typing. Each save loads the plugin again. */
const PAUSE_MS = 350;

let savePending: (() => void) | undefined;

/** Puts what has been typed in the pack, without waiting for a pause. */
export const saveNow = (): void => savePending?.();

/** Returns the way to stop, which saves first. */
export function mirrorSource(model: editor.ITextModel, key: string): () => void {
  let saved = pluginAt(key)?.text;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function settle(): void {
    clearTimeout(pause);
    savePending = undefined;
    useBench.setState({ isDirty: false });
  }

  function save(): void {
    const text = model.getValue(undefined, true);
    if (text !== saved) setPluginText(key, (saved = text));
    settle();
  }

  const typing = model.onDidChangeContent(() => {
    clearTimeout(pause);
    pause = setTimeout(save, PAUSE_MS);
    savePending = save;
    useBench.setState({ isDirty: true });
  });
  const stopFollowing = usePlugins.subscribe(() => {
    const text = pluginAt(key)?.text;
    if (text === undefined || text === saved) return;
    saved = text;
    // As an edit, so that undo brings back whatever it replaces.
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
    model.pushStackElement();
    settle();
  });
  const listening = new AbortController();
  addEventListener('beforeunload', saveNow, { capture: true, signal: listening.signal });
  addEventListener('visibilitychange', saveNow, { capture: true, signal: listening.signal });

  return () => {
    saveNow();
    typing.dispose();
    stopFollowing();
    listening.abort();
  };
}
