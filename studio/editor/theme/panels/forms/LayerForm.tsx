import { Link2, Moon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PLUGIN_NAME } from '../../../../engine/document/fault';
import { isWithin } from '../../../../engine/document/pointer';
import type { Problem } from '../../../../engine/document/problem';
import { FormSection } from '../../../inspector/InspectorForm';
import { MissingFields } from '../../../plugins/Missing';
import { Button, IconButton, Segmented } from '../../../ui';
import {
  canChange,
  detach,
  pointerIn,
  revertLayer,
  scopeOf,
  type StackLayer,
  type Target,
} from '../../edits';
import { LAYER } from '../controls/Control';
import {
  baseNameOf,
  commit,
  keepingSelection,
  nameOf,
  selectLayer,
  targetOf,
  usePanels,
  type Editing,
} from '../editing';
import { strings } from '../strings';
import { LayerPicture } from '../thumbnails/pictures';
import { layerFields, pick } from './fields';
import { Form, Note } from './Form';

const BLENDING = ['opacity', 'blend', 'soften', 'mask', 'invertMask'];
const SURFACE = ['height', 'roughness', 'metalness', 'glow'];

const DESELECT = <IconButton icon={X} label={strings.form.deselect} onPress={() => selectLayer(undefined)} />;

interface LayerFormProps {
  editing: Editing;
  layer: StackLayer;
  problems: readonly Problem[];
}

function Whereabouts({
  editing,
  layer,
  target,
}: Omit<LayerFormProps, 'problems'> & { target: Target }): ReactNode {
  const { variant } = editing;
  const { scope } = strings;
  const written = pointerIn(layer, target.scope);
  const revert = (label: string): ReactNode => (
    <Button
      variant="quiet"
      isDisabled={!written}
      onPress={() => keepingSelection(() => commit(revertLayer(editing, target)))}
    >
      {label}
    </Button>
  );
  if (!canChange(layer))
    return (
      <Note icon={Link2} text={scope.locked(baseNameOf(editing))}>
        <Button onPress={() => commit(detach(editing))}>{strings.stack.detach}</Button>
      </Note>
    );
  const isShared = scopeOf(layer.home ?? '') === '';
  if (variant === 'night')
    return (
      <Note icon={Moon} text={isShared ? scope.night : strings.stack.nightOnly} isNight>
        {isShared && revert(scope.revertNight)}
      </Note>
    );
  if (variant === 'day')
    return (
      !layer.home && (
        <Note icon={Link2} text={scope.inherited(baseNameOf(editing))}>
          {revert(scope.revertBase)}
        </Note>
      )
    );
  return (
    isShared && (
      <div className="recipe-bar">
        <Segmented
          label={scope.label}
          value={target.scope === '' ? 'both' : 'side'}
          options={[
            { value: 'both', label: scope.both },
            { value: 'side', label: scope.only(variant) },
          ]}
          onChange={(to) => usePanels.setState({ isSideOnly: to === 'side' })}
        />
        {target.scope !== '' && revert(scope.revertSide)}
      </div>
    )
  );
}

export function LayerForm({ editing, layer, problems }: LayerFormProps): ReactNode {
  const target = targetOf(
    editing,
    layer,
    usePanels((panels) => panels.isSideOnly),
  );
  const info = editing.types.find(({ key }) => key === layer.value.type);
  const all = layerFields(editing, layer, target, info);
  const fields = all.filter(
    ({ key, value }) => key !== 'invertMask' || (layer.value.mask ?? value) !== undefined,
  );
  const isMissing = !info && PLUGIN_NAME.test(String(layer.value.type));
  const own = problems.flatMap((problem) => {
    if (isMissing && problem.code === 'plugin/missing') return [];
    const at = layer.pointers.find((pointer) => isWithin(problem.pointer, pointer));
    return at ? { ...problem, pointer: LAYER + problem.pointer.slice(at.length) } : [];
  });
  const sections = [
    { fields: pick(fields, ...Object.keys(info?.params ?? {})) },
    { title: strings.form.blending, fields: pick(fields, ...BLENDING) },
    { title: strings.form.surface, fields: pick(fields, ...SURFACE) },
    { title: strings.form.identity, fields: pick(fields, 'id', 'seed') },
  ];
  return (
    <Form fields={sections.flatMap((section) => section.fields)} problems={own}>
      <header className="layer-card">
        <LayerPicture index={layer.index} />
        <div>
          <h3>{nameOf(editing, layer)}</h3>
          <p className="inspector-quiet">{info?.description}</p>
        </div>
        {DESELECT}
      </header>
      <Whereabouts {...{ editing, layer, target }} />
      {isMissing && (
        <section className="inspector-section">
          <MissingFields
            part={layer.value.type}
            written={Object.entries(layer.value).filter(
              ([key]) => key !== 'type' && !all.some((field) => field.key === key),
            )}
          />
        </section>
      )}
      <div inert={!canChange(layer)}>
        {sections.slice(Number(isMissing)).map((section, index) => (
          <FormSection key={index} {...section} />
        ))}
      </div>
    </Form>
  );
}
