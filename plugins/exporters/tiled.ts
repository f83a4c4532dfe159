// A level as a Tiled map: an object layer for each group of blocks, and no tiles.
import { defineExporter, type Size } from 'playproof/plugin';
import { BACKGROUND, GROUPS, mapOf, squareCell, type MapObject } from './level-map/level-map';
import { jsonNote, notesOn, notesProperty } from './level-map/notes';
import type { Property } from './level-map/properties';

const LARGEST_TILE = 40;

const largestDivisor = (length: number, most = LARGEST_TILE): number =>
  length % most === 0 ? most : largestDivisor(length, most - 1);

/** Tiled counts a map's size in tiles, and its edges are the level's walls: so the tiles must fit exactly. */
const tileOf = (size: Size): Size => ({
  w: squareCell(size) ?? largestDivisor(size.w),
  h: squareCell(size) ?? largestDivisor(size.h),
});

const isJson = ({ type, value }: Property): boolean => type === 'json' || Array.isArray(value);

function tiledProperty({ name, type, value }: Property): object {
  // As Tiled itself writes a set of flags.
  if (name === 'levers' && Array.isArray(value)) return { name, type: 'string', value: value.join(',') };
  if (Array.isArray(value)) return { name, type: 'string', value: JSON.stringify(value) };
  return { name, type: type === 'text' || type === 'json' ? 'string' : type, value };
}

/** In Tiled's own order, so that saving the map there moves none. */
const tiledProperties = (properties: readonly Property[]): object[] =>
  properties.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(tiledProperty);

/** What tells a block from a plain one of its kind, such as "ice, motion". Tiled shows it as a label. */
function labelOf({ kind, properties }: MapObject): string {
  const mechanics = properties.filter(({ name, schema }) => schema && !name.includes('.') && name !== kind);
  const words = mechanics.map(({ name, value }) => (name === 'scheme' ? value : name));
  return [...(kind === 'solid' ? [] : [kind]), ...words].join(', ');
}

function tiledObject(object: MapObject): object {
  const { number, kind, role, x, y, w, h, properties } = object;
  const playerSize: Property[] = [
    { name: 'player.w', type: 'int', value: w },
    { name: 'player.h', type: 'int', value: h },
  ];
  return {
    ...{ id: number, name: labelOf(object), type: kind, x, y },
    ...(role === 'spawn' ? { width: 0, height: 0, point: true } : { width: w, height: h }),
    ...{ rotation: 0, visible: true },
    properties: tiledProperties(role === 'spawn' ? [...properties, ...playerSize] : properties),
  };
}

export const tiled = defineExporter({
  name: 'tiled',
  title: 'Tiled map',
  description: 'A .tmj file, with an object for each block and its mechanics as properties.',
  kind: 'level',
  write({ stem, document, layout }) {
    const map = mapOf(document, layout);
    const notes = notesOn(document, layout, [jsonNote(map, isJson)]);
    const tile = tileOf(map.size);
    const layers = Object.entries(GROUPS).map(([group, { title, color }], index) => ({
      ...{ type: 'objectgroup', id: index + 1, name: title, color, draworder: 'topdown' },
      ...{ x: 0, y: 0, opacity: 1, visible: true },
      objects: map.objects.filter((object) => object.group === group).map(tiledObject),
    }));
    const file = {
      ...{
        type: 'map',
        version: '1.10',
        orientation: 'orthogonal',
        renderorder: 'right-down',
        infinite: false,
      },
      ...{ width: map.size.w / tile.w, height: map.size.h / tile.h, tilewidth: tile.w, tileheight: tile.h },
      backgroundcolor: BACKGROUND,
      nextlayerid: layers.length + 1,
      nextobjectid: layout.blocks.length + 2,
      properties: tiledProperties([...map.properties, notesProperty(notes)]),
      tilesets: [],
      layers: layers.filter(({ objects }) => objects.length > 0),
    };
    return [{ name: `${stem}.tmj`, contents: `${JSON.stringify(file, null, 2)}\n`, notes }];
  },
});
