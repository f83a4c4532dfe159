export const strings = {
  title: 'Share this level',
  play: { label: 'Link to play', help: 'Opens in any browser, with no account.' },
  edit: { label: 'Link to edit', help: 'Opens a copy in the studio.' },
  copy: 'Copy',
  copyLink: (label: string) => `Copy ${label.toLowerCase()}`,
  copied: 'Copied',
  copyFailed: 'The browser refused to copy. The link is selected: copy it with the keyboard.',
  tryLink: 'Open the player in a new tab',
  onlyHere: 'These links work only on this machine. Send the playable file, or give a site address below.',
  long: (length: number) =>
    `At ${length.toLocaleString('en')} characters, some chat programs will cut these links. The file is safer.`,
  tooBig: 'This level is too big for a link. Send the playable file instead.',
  stale: 'The text has errors, so this shares the last version that could be read.',
  pending: 'The solver has not finished with this level yet.',
  rejected: 'This level is rejected: whoever gets it may be unable to finish it.',
  undecided: 'This level is not proved: whoever gets it may be unable to finish it.',
  file: { label: 'Playable file', help: 'One HTML page that plays offline.' },
  download: 'Download',
  downloadFile: 'Download playable file',
  fileFailed:
    'The player could not be fetched, so no file was made. Check that the studio is still being served.',
  site: {
    label: 'Site address',
    help: 'Where a Playproof site is published. Links point there.',
    invalid: 'That is not a web address. Try one like https://you.github.io/playproof/',
  },
};
