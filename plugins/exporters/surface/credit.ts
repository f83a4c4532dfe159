// Whom an export credits: the document, and the themes and skins that it is painted from.
import type { Surface } from 'playproof/plugin';

type Credited = Pick<Surface['sources'][number], 'id' | 'name' | 'author' | 'license' | 'remixedFrom'> & {
  kind: string;
};

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();

export const titleOf = ({ id, name }: Credited): string =>
  oneLine((typeof name === 'object' ? (name.en ?? Object.values(name)[0]) : name) || id);

/** A line for each, such as `Theme "Ember" by Ada. Licence: CC0-1.0.` */
export function creditsOf(documents: readonly Credited[]): string[] {
  const lines = documents.map((each) => {
    const { kind, author, license, remixedFrom } = each;
    return oneLine(
      [
        `${kind[0].toUpperCase()}${kind.slice(1)} "${titleOf(each)}"${author ? ` by ${author}` : ''}.`,
        license ? ` Licence: ${license}.` : '',
        remixedFrom ? ` Remixed from ${remixedFrom}.` : '',
      ].join(''),
    );
  });
  return [...new Set(lines)];
}
