// What a ruleset's brushes put into a document, and take out of it.
import type { BoardDocument } from '../../../engine/board/document';
import { isObject, toPath, valueAt } from '../../../engine/document/pointer';
import type { ParamSchema } from '../../../engine/registry/param-schema';
import type { Brush, RulesetInfo } from '../../../engine/registry/ruleset';

/** Whether it moves one piece, such as a hero, in place of adding to a list. */
export function isSingle({ pointer }: Brush, { position, settings }: RulesetInfo): boolean {
  const root: ParamSchema = { type: 'object', properties: { position, settings } };
  const inner = (schema: ParamSchema | undefined, key: string): ParamSchema | undefined =>
    schema?.type === 'array' ? schema.items : schema?.type === 'object' ? schema.properties[key] : undefined;
  return toPath(pointer).reduce(inner, root)?.type === 'string';
}

/** The same brush for the other side, where the ruleset has two. */
export function oppositeOf(brush: Brush, { brushes, art }: RulesetInfo): Brush {
  const { side } = art[brush.art];
  return (side && brushes.find((other) => art[other.art].side && art[other.art].side !== side)) ?? brush;
}

function withValue<Holder>(holder: Holder, [key, ...rest]: string[], value: unknown): Holder {
  if (key === undefined) return value as Holder;
  const inner = withValue((holder as Record<string, unknown> | undefined)?.[key], rest, value);
  const isList = Array.isArray(holder) || (holder === undefined && key === '0');
  return Object.assign(isList ? [...((holder ?? []) as unknown[])] : { ...(holder as object) }, {
    [key]: inner,
  }) as Holder;
}

/**
 * With the pieces that a named layout or a default implies written out, in place of what implied them.
 * `position` is the ruleset's own account of the same start.
 */
export function withPiecesListed(
  board: BoardDocument,
  position: Record<string, unknown>,
  { brushes }: RulesetInfo,
): BoardDocument {
  const implied = brushes.flatMap(({ pointer }) => {
    const value = valueAt({ position }, pointer) as string | unknown[] | undefined;
    return valueAt(board, pointer) === undefined && value?.length ? { pointer, value } : [];
  });
  if (implied.length === 0) return board;
  const kept = Object.entries(board.position ?? {}).filter(([key]) => key in position);
  return implied.reduce<BoardDocument>(
    (listed, { pointer, value }) => withValue(listed, toPath(pointer), value),
    {
      ...board,
      position: Object.fromEntries(kept),
    },
  );
}

/** `painted` gives, by the name of each cell, what is on it now: null for nothing. */
export function withPieces(
  board: BoardDocument,
  painted: ReadonlyMap<string, Brush | null>,
  info: RulesetInfo,
): BoardDocument {
  const cellOf = (item: unknown): string => String(isObject(item) ? item.cell : item).toLowerCase();
  return [...new Map(info.brushes.map((brush) => [brush.pointer, isSingle(brush, info)]))].reduce(
    (edited, [pointer, holdsOne]) => {
      const added = [...painted].flatMap(([cell, brush]) =>
        brush?.pointer === pointer ? [brush.entry ? { ...brush.entry, cell } : cell] : [],
      );
      if (holdsOne) return added.length > 0 ? withValue(edited, toPath(pointer), added[0]) : edited;
      const listed = (valueAt(edited, pointer) ?? []) as unknown[];
      const kept = listed.filter((item) => !painted.has(cellOf(item)));
      const isSame = added.length === 0 && kept.length === listed.length;
      return isSame ? edited : withValue(edited, toPath(pointer), [...kept, ...added]);
    },
    board,
  );
}
