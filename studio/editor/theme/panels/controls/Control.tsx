import type { ComponentType, ReactNode } from 'react';
import type { JsonSchema } from '../../../../engine/registry/document-schema';
import { FieldControl } from '../../../inspector/FieldControl';
import { controlFor } from '../../../inspector/fields';
import { ColorsControl } from './ColorsControl';
import { ImageControl } from './ImageControl';
import { IdControl, MaskControl } from './layer-names';
import { RangeControl, SeedControl, SliderControl } from './numbers';
import { PathControl, PointControl } from './points';
import { RecipePicker } from './recipe-pickers';
import type { FieldProps } from '../../../inspector/use-setter';
import './controls.css';

/** Stands for the selected layer in its fields' pointers, as the override that takes a change may not exist yet. */
export const LAYER = '/layer';

const HINTED: Record<NonNullable<JsonSchema['control']>, ComponentType<FieldProps>> = {
  color: ColorsControl,
  colors: ColorsControl,
  range: RangeControl,
  point: PointControl,
  path: PathControl,
  image: ImageControl,
  seed: SeedControl,
  layer: MaskControl,
  theme: RecipePicker,
  skin: RecipePicker,
};

/** The control that a field's schema asks for. */
export function Control(props: FieldProps): ReactNode {
  const { schema, pointer } = props.field;
  const isBounded = controlFor(schema) === 'number' && schema.minimum! < schema.maximum!;
  const plain = pointer === `${LAYER}/id` ? IdControl : isBounded ? SliderControl : FieldControl;
  const Chosen = schema.control ? HINTED[schema.control] : plain;
  return <Chosen {...props} />;
}
