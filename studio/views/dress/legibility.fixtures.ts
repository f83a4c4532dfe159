// Draws the parade, and measures on its pixels how far apart the things are that a player must tell apart.
// A distance is in Oklab, where 0.02 is just noticeable and black is 1 from white.
import { convertRgbToOklab } from 'culori/fn';
import { openLevel } from '../canvas/scenes.fixtures';
import { PARADE, paradeLevel } from './parade.fixtures';

const { w: WIDTH, h: HEIGHT } = paradeLevel().reference;
const areaOf = ({ ox, oy, ow, oh }) => ({ x: ox, y: oy, w: ow, h: oh });
const PLAIN = ['high', 'middle', 'low', 'wall'].map((name) => areaOf(PARADE[name].rect));
const FLOOR = { x: 160, y: HEIGHT - 5, w: 320, h: 4 };
/** Of the spikes, the roots: higher up there is more sky than tooth. */
const HAZARDS = { spike: { ...areaOf(PARADE.spike.rect), y: 294, h: 5 }, lava: FLOOR };

const distance = (one, other) => Math.hypot(one.l - other.l, one.a - other.a, one.b - other.b);
const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const meanOf = (tones) =>
  Object.fromEntries([...'lab'].map((axis) => [axis, average(tones.map((tone) => tone[axis]))]));
/** Without its edge and its shadow. */
const bodyOf = ({ x, y, w, h }) => ({ x: x + 4, y: y + 4, w: w - 8, h: h - 7 });
const least = (distances) => Object.entries<number>(distances).sort((a, b) => a[1] - b[1])[0];

let seconds = 0;

/** Gives a way to read the colours of any area of the picture. `isBare` leaves only the backdrop. */
function shoot({ view, canvas }, dressing, scheme, floor, isBare = false) {
  const { scene, current } = openLevel(paradeLevel({ floor }), scheme).update();
  const blocks = current.blocks.map((block) => ({ ...block, exists: false }));
  const snapshot = isBare ? { ...current, blocks, player: { ...current.player, x: -500 } } : current;
  // The second picture is after any fade.
  for (const wait of [5, 5]) view.draw({ scene, snapshot, events: [], seconds: (seconds += wait), dressing });
  const pen = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true })!;
  pen.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
  const read = ({ x, y, w, h }) => {
    const { data } = pen.getImageData(x, y, w, h);
    return Array.from({ length: data.length / 4 }, (_, at) =>
      convertRgbToOklab({ r: data[at * 4] / 255, g: data[at * 4 + 1] / 255, b: data[at * 4 + 2] / 255 }),
    );
  };
  return { read, player: current.player };
}

function measureScheme(stage, dressing, scheme) {
  const { read, player } = shoot(stage, dressing, scheme, 'deadly');
  const behind = shoot(stage, dressing, scheme, 'solid', true).read;
  const standOut = (area) => {
    const backdrop = behind(area);
    return average(read(area).map((tone, at) => distance(tone, backdrop[at])));
  };
  const names = [
    'ice',
    'crumble',
    'when',
    'bounce',
    'conveyor',
    'blink',
    scheme === 'dark' ? 'night' : 'day',
  ];
  const mechanics = Object.fromEntries(names.map((name) => [name, areaOf(PARADE[name].rect)]));
  const things = {
    ...mechanics,
    ...HAZARDS,
    orb: areaOf(PARADE.orb.rect),
    goal: areaOf(paradeLevel().goal as never),
    player: { x: player.x - 9, y: player.y - 10, w: 18, h: 22 },
  };
  const each = (areas, measure) =>
    least(Object.fromEntries(Object.entries(areas).map(([name, area]) => [name, measure(area)])));
  const plain = [...PLAIN.map((area) => read(bodyOf(area))), behind(FLOOR)];
  // The floor has nothing behind it: a deadly one is set against the solid one.
  const fromPlain = (tones) =>
    Math.min(...plain.map((own) => average(tones.map((tone, at) => distance(tone, own[at % own.length])))));
  const measures = {
    platformsFromBackdrop: each(PLAIN, standOut),
    thingsFromBackdrop: each(things, standOut),
    mechanicsFromPlain: each(mechanics, (area) => fromPlain(read(bodyOf(area)))),
    iceFromPlain: [
      'ice',
      Math.min(...plain.map((own) => distance(meanOf(own), meanOf(read(bodyOf(mechanics.ice)))))),
    ],
    hazardsFromPlain: each(HAZARDS, (area) =>
      Math.min(...plain.map((own) => distance(meanOf(own), meanOf(read(area))))),
    ),
  };
  const bands = [20, 120, 220, 300].flatMap((y) => behind({ x: 0, y, w: WIDTH, h: 2 }));
  return { measures, lightness: meanOf(bands).l };
}

/** Each measure at its worst, as [measure, where, distance]. */
export function measureLegibility(stage, dressing) {
  const [light, dark] = ['light', 'dark'].map((scheme) => measureScheme(stage, dressing, scheme));
  const rows = ({ measures }, scheme) =>
    Object.entries<any>(measures).map(([measure, [name, value]]) => [measure, `${name}, ${scheme}`, value]);
  return [
    ...rows(light, 'light'),
    ...rows(dark, 'dark'),
    ['dayFromNight', 'backdrop', light.lightness - dark.lightness],
  ];
}
