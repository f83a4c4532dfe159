// Exports a level's blocks as a table, for a spreadsheet or another engine.
import { defineExporter, definePlugin } from 'playproof/plugin';

const HEADINGS = ['kind', 'x', 'y', 'w', 'h', 'mechanics', 'pointer'];

function field(value: string | number): string {
  const text = String(value);
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const blocks = defineExporter({
  name: 'blocks',
  title: 'Blocks as CSV',
  description: 'A row for the spawn, then one for each block that exists in the window, at rest.',
  kind: 'level',
  write({ stem, layout }) {
    const rows = [
      HEADINGS,
      ['spawn', layout.spawn.x, layout.spawn.y, '', '', '', '/start'],
      ...layout.blocks
        .filter((block) => block.present)
        .map(({ kind, x, y, w, h, mechanics, pointer }) => [
          kind,
          x,
          y,
          w,
          h,
          JSON.stringify(mechanics),
          pointer,
        ]),
    ];
    return [{ name: `${stem}.csv`, contents: rows.map((row) => `${row.map(field).join(',')}\r\n`).join('') }];
  },
});

export default definePlugin({ name: 'csv', apiVersion: 1, exporters: [blocks] });
