import type { ReactElement, ReactNode } from 'react';
import { DropIndicator, useDragAndDrop, type DropTarget } from 'react-aria-components';
import { findDocument } from '../workspace/find-document';
import { nameOf } from '../workspace/naming';
import { moveBeside } from '../workspace/order';
import { isInPack } from '../workspace/pack';
import { Rows, type RowsProps } from './Rows';

const DRAGGED = 'application/x-playproof-document';

function isMovable(key: string | number): boolean {
  const document = findDocument(String(key));
  return document !== undefined && isInPack(document);
}

const renderDropIndicator = (target: DropTarget): ReactElement => (
  <DropIndicator target={target} className="document-drop" />
);

export function DraggableRows(props: RowsProps): ReactNode {
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ [DRAGGED]: String(key) })),
    acceptedDragTypes: [DRAGGED],
    getDropOperation: (target) => (target.type === 'item' && isMovable(target.key) ? 'move' : 'cancel'),
    onReorder({ keys: [key], target }) {
      moveBeside(String(key), String(target.key), target.dropPosition === 'before' ? 'before' : 'after');
    },
    renderDragPreview: ([item]) => (
      <div className="document-dragged">{nameOf(findDocument(item[DRAGGED] as string)!)}</div>
    ),
    renderDropIndicator,
  });
  return <Rows {...props} dragAndDropHooks={dragAndDropHooks} />;
}
