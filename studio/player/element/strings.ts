import { translated } from '../../views/language';

export const strings = translated('player/element', {
  play: 'Play',
  resume: 'Resume',
  unopened: 'This game will not open',
  notAnAddress: 'Its “src” is neither a play link nor the address of a file.',
  unreachable: (file: string) => `“${file}” could not be fetched.`,
  refused: (file: string, status: number) => `The server answered ${status} for “${file}”.`,
  notJson: (file: string) => `“${file}” is a web page, and not a JSON file.`,
  notData: 'Its “document” is not plain JSON data.',
  at: (file: string, line: number, cause: string) => `${file}, line ${line}: ${cause}`,
  checkAddress: 'Check the address. A file on another site must be served with CORS.',
  giveData: 'Give it a level or a board, as JSON.parse would.',
});
