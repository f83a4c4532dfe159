import { useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { isObject } from '../../engine/document/pointer';
import { PHYSICS_SETTINGS, resolvePhysics } from '../../engine/level/physics';
import { titleOf } from '../../engine/registry/document-schema';
import { said } from '../../views/language';
import { notify } from '../notices/notices';
import { closeDialog } from '../shell/on-demand';
import { openDocumentOf, useStudio } from '../store';
import { jsonIn } from '../store/syntax';
import { Button, Dialog, Segmented } from '../ui';
import { editPack, isInPack, usePack } from '../workspace/pack';
import type { Scope } from './commands';
import { Effects } from './Effects';
import { withinLimits } from './jump';
import { strings } from './strings';
import { Tuner } from './Tuner';
import { editsBetween, overridesIn, SETTINGS, type Overrides } from './tuning';

function apply(scope: Scope, text: string, saved: Overrides, overrides: Overrides): void {
  const studio = useStudio.getState;
  (scope === 'pack' ? editPack : studio().edit)(editsBetween(text, saved, overrides));
  const written = studio().text;
  // A pack has no history of its own.
  const run = (): void => {
    if (scope === 'pack') editPack(editsBetween(usePack.getState().text, overrides, saved));
    else if (studio().text === written) studio().undo();
  };
  closeDialog();
  notify({ message: strings.applied[scope], action: { label: strings.undo, run } });
}

function rangeFault(overrides: Overrides): string | undefined {
  const key = SETTINGS.find(
    (each) => each in overrides && withinLimits(each, overrides[each]!) !== overrides[each],
  );
  return (
    key &&
    strings.outOfRange(said(titleOf(key)), PHYSICS_SETTINGS[key].minimum!, PHYSICS_SETTINGS[key].maximum!)
  );
}

function Panel({ first }: { first: Scope }): ReactNode {
  const all = useStudio((state) => state.documents);
  const open = useStudio(openDocumentOf);
  const pack = usePack();
  // The pack's physics do not reach an example, which may be all that there is to tune.
  const hasLevels = all.some((each) => each.kind === 'level' && isInPack(each));
  const [scope, setScope] = useState<Scope>(open.kind === 'level' && !hasLevels ? 'level' : first);
  const text = scope === 'pack' ? pack.text : open.text;
  const json = useMemo(() => jsonIn(text), [text]);
  const saved = useMemo(() => overridesIn(json), [json]);
  const shared = scope === 'level' ? open.pack : undefined;
  const inherited = useMemo(() => resolvePhysics(overridesIn(shared)), [shared]);
  const [drafts, setDrafts] = useState<Partial<Record<Scope, Overrides>>>({});
  const setDraft = (draft: Overrides | undefined): void => setDrafts({ ...drafts, [scope]: draft });
  const overrides = drafts[scope] ?? saved;

  const documents = useMemo(() => {
    if (scope === 'level') return [open];
    // In a folder, a level under another pack.json follows that one.
    const follows = (other: unknown): boolean => JSON.stringify(overridesIn(other)) === JSON.stringify(saved);
    return all.filter((each) => each.kind === 'level' && isInPack(each) && follows(each.pack));
  }, [scope, open, all, saved]);

  const isChanged = SETTINGS.some((key) => overrides[key] !== saved[key]);
  const fault = isObject(json) ? rangeFault(overrides) : strings.broken;
  return (
    <>
      {open.kind === 'level' && (
        <div className="physics-scope">
          <Segmented<Scope>
            label={strings.scope}
            value={scope}
            options={(['level', 'pack'] as const).map((value) => ({ value, label: strings.scopes[value] }))}
            onChange={setScope}
          />
        </div>
      )}
      <Tuner {...{ inherited, saved, overrides }} onChange={setDraft}>
        <Effects {...{ scope, documents }} overrides={isChanged && !fault ? overrides : undefined} />
      </Tuner>
      <div className="physics-buttons">
        <Button variant="quiet" isDisabled={!isChanged} onPress={() => setDraft(undefined)}>
          {strings.revert}
        </Button>
        <p role="alert">{fault}</p>
        <Button onPress={closeDialog}>{strings.cancel}</Button>
        <Button
          variant="primary"
          isDisabled={!isChanged || fault !== undefined}
          onPress={() => apply(scope, text, saved, overrides)}
        >
          {strings.apply}
        </Button>
      </div>
    </>
  );
}

export const physicsDialog = (first: Scope): ComponentType =>
  function PhysicsDialog() {
    return (
      <Dialog title={strings.title} width={900} isOpen onOpenChange={closeDialog}>
        <Panel first={first} />
      </Dialog>
    );
  };
