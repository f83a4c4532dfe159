import type { LayerDocument } from '../../../engine/theme/document';
import { insertNew, placeOf } from './arrange';
import type { Change } from './change';
import { Draft } from './draft';
import { ensureId, everyLayer, freshId } from './layer-ids';
import { canChange, setKeysIn, type Target } from './layer-keys';
import { scopeOf, stackOf, type StackLayer, type Subject } from './stack';

/** Each lets through about half of the picture. */
export const NEW_MASKS = {
  gradient: { colors: ['#ffffff', '#ffffff00'], from: [160, 160], to: [480, 480] },
  noise: { colors: ['#ffffff00', '#ffffff'], cut: [0.4, 0.6] },
  path: {
    points: [
      [320, 110],
      [530, 320],
      [320, 530],
      [110, 320],
    ],
    closed: true,
    width: 0,
    fill: '#ffffff',
    soften: 12,
  },
} as const;

/** The layers that can mask the target: those that its scope can see and name, and that it does not mask itself. */
export function possibleMasks(subject: Subject, { variant, index, scope }: Target): StackLayer[] {
  const stack = stackOf(subject, variant);
  const written = everyLayer(subject);
  const masked = new Set([stack[index].value.id].filter((id) => id !== undefined));
  for (const id of masked) for (const user of written) if (user.mask === id && user.id) masked.add(user.id);
  return stack.filter(
    (layer) =>
      layer.index !== index &&
      canChange(layer) &&
      !masked.has(layer.value.id!) &&
      !masked.has(layer.value.mask!) &&
      ['', scope].includes(scopeOf(layer.home ?? '')),
  );
}

/** `mask` is the index of one of `possibleMasks`, which is given an id if it has none. */
export function setMask(subject: Subject, target: Target, mask: number): Change {
  const draft = new Draft(subject);
  const { value, home } = stackOf(draft, target.variant)[mask];
  return draft.finish(setKeysIn(draft, target, { mask: value.id ?? ensureId(draft, draft.layerAt(home!)) }));
}

/** The mask is hidden, and lies right beneath its user if they share a list. */
export function addMask(subject: Subject, target: Target, type: keyof typeof NEW_MASKS): Change {
  const draft = new Draft(subject);
  const { home } = stackOf(draft, target.variant)[target.index];
  const place = home !== undefined && scopeOf(home) === target.scope ? placeOf(home) : undefined;
  const mask: LayerDocument = { type, id: freshId(draft, `${type}-mask`), hidden: true, ...NEW_MASKS[type] };
  const user = setKeysIn(draft, target, { mask: mask.id });
  insertNew(draft, target.scope, mask, place);
  return draft.finish(user);
}
