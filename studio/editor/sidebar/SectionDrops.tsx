import { useContext, useMemo, type ReactNode } from 'react';
import {
  CollectionRendererContext,
  type CollectionRenderer,
  type DragAndDropHooks,
} from 'react-aria-components';

interface Props {
  dragAndDropHooks: DragAndDropHooks | undefined;
  children: ReactNode;
}

/** React Aria's GridList leaves out the drop indicators of rows in a section, where a keyboard's drag has its focus. */
export function SectionDrops({ dragAndDropHooks, children }: Props): ReactNode {
  const renderer = useContext(CollectionRendererContext);
  const render = dragAndDropHooks?.renderDropIndicator;
  const withDrops = useMemo(
    (): CollectionRenderer => ({
      ...renderer,
      CollectionBranch: (props) => <renderer.CollectionBranch {...props} renderDropIndicator={render} />,
    }),
    [renderer, render],
  );
  return <CollectionRendererContext value={withDrops}>{children}</CollectionRendererContext>;
}
