// A level as an LDtk project: one level, with one layer of resizable entities.
import { defineExporter, type Rect } from 'playproof/plugin';
import { BACKGROUND, GROUPS, mapOf, squareCell, type LevelMap, type MapObject } from '../level-map/level-map';
import { blocksNamed, jsonNote, notesOn, notesProperty } from '../level-map/notes';
import { enumsOf, fieldsOf } from './fields';
import { createUids, identifiersOf, iidOf, NEXT_UID, typeNameOf } from './ids';
import * as settings from './settings';

const LAYER = 'Entities';
const USUAL_GRID = 16;

/** Edges are rounded, and not sizes, so that blocks that touch still do. */
function wholePixels({ x, y, w, h }: Rect): Rect {
  const [left, top] = [Math.round(x), Math.round(y)];
  return {
    x: left,
    y: top,
    w: Math.max(1, Math.round(x + w) - left),
    h: Math.max(1, Math.round(y + h) - top),
  };
}

function roundingNote({ objects }: LevelMap): string | false {
  const isMoved = (object: MapObject): boolean =>
    Object.entries(wholePixels(object)).some(
      ([key, whole]) => Math.abs(whole - object[key as keyof Rect]) > 1e-6,
    );
  const moved = objects.filter(isMoved);
  return moved.length > 0 && `Rounding: LDtk holds only whole pixels, which shifts ${blocksNamed(moved)}.`;
}

function projectOf(id: string, stem: string, { size, objects, properties }: LevelMap): object {
  const uidOf = createUids();
  const [layerUid, levelUid] = [uidOf('layer'), uidOf('level')];
  const grid = squareCell(size) ?? USUAL_GRID;
  const enums = enumsOf(
    objects.flatMap((object) => object.properties),
    uidOf,
  );
  const levelFields = fieldsOf('', properties, enums, uidOf);

  const kinds = new Map(
    [
      ...identifiersOf(
        objects.map(({ kind }) => kind),
        typeNameOf,
      ),
    ].map(([kind, identifier]) => {
      const ofKind = objects.filter((object) => object.kind === kind);
      const fields = fieldsOf(
        kind,
        ofKind.flatMap((object) => object.properties),
        enums,
        uidOf,
      );
      const [{ role }, { w, h }] = [ofKind[0], wholePixels(ofKind[0])];
      const def = {
        ...{ identifier, uid: uidOf('entity', kind), tags: [role], width: w, height: h },
        color: GROUPS[role].color,
        renderMode: role === 'collectable' ? 'Ellipse' : 'Rectangle',
        fillOpacity: role === 'zone' ? 0.15 : 0.7,
        showName: role !== 'solid',
        ...{ resizableX: role !== 'spawn', resizableY: role !== 'spawn', maxCount: role === 'spawn' ? 1 : 0 },
        ...settings.ENTITY_SETTINGS,
        fieldDefs: fields.defs,
      };
      return [kind, { def, fields }];
    }),
  );

  const entityInstances = objects.map((object) => {
    const { def, fields } = kinds.get(object.kind)!;
    const { x, y, w, h } = wholePixels(object);
    return {
      ...{ __identifier: def.identifier, iid: iidOf(id, object.pointer, object.kind), defUid: def.uid },
      ...{ px: [x, y], width: w, height: h, __worldX: x, __worldY: y },
      ...{ __grid: [Math.floor(x / grid), Math.floor(y / grid)], __pivot: [0, 0] },
      ...{ __tags: def.tags, __tile: null, __smartColor: def.color },
      fieldInstances: fields.instancesOf(object.properties),
    };
  });

  const layer = {
    ...{ __identifier: LAYER, iid: iidOf(id, 'layer'), levelId: levelUid, layerDefUid: layerUid },
    ...{ __gridSize: grid, __cWid: Math.ceil(size.w / grid), __cHei: Math.ceil(size.h / grid) },
    ...settings.LAYER_INSTANCE_SETTINGS,
    entityInstances,
  };

  return {
    ...{ iid: iidOf(id, 'project'), dummyWorldIid: iidOf(id, 'world'), nextUid: NEXT_UID },
    ...settings.PROJECT_SETTINGS,
    ...{ defaultLevelWidth: size.w, defaultLevelHeight: size.h, defaultLevelBgColor: BACKGROUND },
    ...{ defaultGridSize: grid, defaultEntityWidth: grid, defaultEntityHeight: grid },
    defs: {
      layers: [{ identifier: LAYER, uid: layerUid, gridSize: grid, ...settings.LAYER_SETTINGS }],
      entities: [...kinds.values()].map(({ def }) => def),
      enums: [...enums.values()],
      levelFields: levelFields.defs,
      tilesets: [],
      externalEnums: [],
    },
    levels: [
      {
        ...{ identifier: typeNameOf(stem), iid: iidOf(id, 'level'), uid: levelUid },
        ...{ pxWid: size.w, pxHei: size.h, __bgColor: BACKGROUND },
        ...settings.LEVEL_SETTINGS,
        fieldInstances: levelFields.instancesOf(properties),
        layerInstances: [layer],
      },
    ],
  };
}

export const ldtk = defineExporter({
  name: 'ldtk',
  title: 'LDtk project',
  description: 'An .ldtk file, with an entity for each block and its mechanics as fields.',
  kind: 'level',
  write({ stem, document, layout }) {
    const map = mapOf(document, layout);
    const notes = notesOn(document, layout, [
      roundingNote(map),
      jsonNote(map, ({ type }) => type === 'json'),
    ]);
    const project = projectOf(document.id, stem, {
      ...map,
      properties: [...map.properties, notesProperty(notes)],
    });
    return [{ name: `${stem}.ldtk`, contents: `${JSON.stringify(project, null, '\t')}\n`, notes }];
  },
});
