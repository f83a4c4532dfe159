import { useMemo, type ComponentType, type ReactNode } from 'react';
import type { AuditResult } from '../../../engine/registry/audit';
import { dataOf, type AuditData } from '../data';
import { strings } from '../strings';
import { HeatMap } from './HeatMap';
import { Margins } from './Margins';
import { Phone } from './Phone';
import type { PictureProps } from './props';
import { Demands, Necessity, Slow, Traps, Unused } from './runs';

type Name = keyof AuditData;

const PICTURES: { [Key in Name]: ComponentType<PictureProps<Key>> } = {
  demands: Demands,
  necessity: Necessity,
  slow: Slow,
  narrow: Phone,
  sizes: HeatMap,
  margin: Margins,
  unused: Unused,
  traps: Traps,
};

interface Props<Key> extends Omit<PictureProps<Name>, 'data'> {
  name: Key;
  result: AuditResult;
}

function BuiltInPicture<Key extends Name>({ name, result, ...rest }: Props<Key>): ReactNode {
  const data = useMemo(() => dataOf(name, result), [name, result]);
  const Drawn: ComponentType<PictureProps<Key>> = PICTURES[name];
  if (!data) return <p className="audit-aside">{strings.noPicture}</p>;
  return <Drawn data={data} {...rest} />;
}

/** A plugin's audit has none. */
export function Picture({ name, ...rest }: Props<string>): ReactNode {
  return Object.hasOwn(PICTURES, name) && <BuiltInPicture name={name as Name} {...rest} />;
}
