import { translated } from '../../views/language';

const list = new Intl.ListFormat('en-GB');

export const strings = translated('editor/share', {
  ways: 'Ways to share',
  tabs: { link: 'Link', qr: 'QR code', embed: 'Embed', gif: 'GIF', export: 'Export' },
  wholePack: 'Share the whole pack, as a file or a website.',
  publish: 'Publish…',
  cancel: 'Cancel',
  bytes: (count: number) => (count < 1e6 ? `${Math.ceil(count / 1e3)} kB` : `${(count / 1e6).toFixed(1)} MB`),
  qr: {
    picture: 'QR code of the link to play',
    help: 'Scan it to play on a phone.',
    dense: 'A long link makes a dense code. Download it, and show it large.',
    download: (format: string) => `Download the QR code as ${format}`,
    tooLong: (length: number, most: number) =>
      `This link has ${length.toLocaleString('en')} characters, and a QR code holds ${most.toLocaleString('en')}. Send the link itself, or the playable file.`,
    noLink: 'This is too big for a link, so it has no QR code. Send the playable file instead.',
    onlyHere: 'A phone cannot open this address, which is this machine’s. Give a site address below.',
  },
  embed: {
    label: 'HTML to embed',
    help: 'Paste it into any page that may run scripts.',
    copy: 'Copy the HTML',
    copyFailed: 'The browser refused to copy. The HTML is selected: copy it with the keyboard.',
    tooBig: (file: string) =>
      `This is too big for a link. Download the document, and put it beside your page as ${file}.`,
    onlyHere: 'This works only on this machine. Give a site address below.',
  },
  gif: {
    help: 'An animation of the run that wins this level.',
    make: 'Make the GIF',
    making: 'Filming the winning run…',
    picture: 'The winning run',
    download: 'Download the GIF',
    size: 'Size',
    sizes: { small: 'Small', large: 'Large' },
    seconds: (seconds: number) => `${seconds.toFixed(1)} s`,
    speed: (times: number) => `${times}× speed`,
    noRun: 'There is no winning run to film until the solver accepts this level.',
    failed: (cause: string) => `The GIF could not be made. ${cause}`,
  },
  play: { label: 'Link to play', help: 'Opens in any browser, with no account.' },
  edit: { label: 'Link to edit', help: 'Opens a copy in the studio.' },
  copy: 'Copy',
  copyLink: (label: string) => `Copy ${label.toLowerCase()}`,
  copied: 'Copied',
  copyFailed: 'The browser refused to copy. The link is selected: copy it with the keyboard.',
  tryLink: 'Open the player in a new tab',
  onlyHere: 'These links work only on this machine. Send the playable file, or give a site address below.',
  long: (length: number) =>
    `At ${length.toLocaleString('en')} characters, some chat programs will cut the link. The file is safer.`,
  tooBig: 'This level is too big for a link. Send the playable file instead.',
  themeTooBig:
    'An image in its theme makes this level too big for a link. Send the playable file, which holds both.',
  yours: (kind: string, name: string) => `your ${kind} “${name}”`,
  carries: (names: string[]) => `It takes ${list.format(names)} along.`,
  recipe: {
    link: { label: 'Link', help: 'Opens a copy in the studio, with no account.' },
    file: { label: 'File', help: 'Drop it on any Playproof studio to open it.', action: 'Download the file' },
    files: {
      label: 'Files',
      help: 'With those that it needs. Drop them on any studio.',
      action: 'Download the files',
    },
    onlyHere: 'This link works only on this machine. Send the file, or give a site below.',
    imageTooBig:
      'An embedded image makes this too big for a link. Send the file, which holds the image, or use one under 45 kB.',
    tooBig: 'This is too big for a link. Send the file instead.',
    notAccepted: 'It is not accepted: whoever gets it will see the same errors.',
  },
  board: {
    puzzle: { label: 'Link to play', help: 'The computer defends, and says solved or failed.' },
    tooBig: 'This board is too big for a link. Send the playable file instead.',
    pending: 'The search has not finished with this board yet.',
    notAccepted: 'This board is not accepted: whoever gets it may be unable to play or solve it.',
  },
  plugins: {
    published: (name: string, host: string) => `Links offer to fetch the plugin “${name}” from ${host}.`,
    onlyHere: 'That address works only on this machine.',
    needs: (name: string, onlyDresses: boolean) =>
      `${onlyDresses ? 'Its theme' : 'It'} needs the plugin “${name}”,`,
    lacks: {
      unpublished: 'which has no address, so a link cannot bring it.',
      changed: 'which has changed since it was published, so a link cannot bring it.',
      missing: 'which is not loaded here. Neither a link nor a file can bring it.',
    },
    instead: {
      playable: 'Send the playable file, which has the plugin inside.',
      painted: 'Send the playable file, which has the theme painted.',
      files: 'Send the files, which include it.',
    },
    actions: { unpublished: 'Give it an address', changed: 'Update its address', missing: 'Manage plugins' },
    inside: (count: number) =>
      `One HTML page that plays offline, with the plugin${count > 1 ? 's' : ''} inside.`,
    noFile: (name: string) => `Add the plugin “${name}” to make one.`,
  },
  offer: {
    title: (count: number) => `This link needs ${count > 1 ? `${count} plugins` : 'a plugin'}`,
    what: 'A plugin is code by someone else. Nothing is fetched until you agree, and without it the document keeps all its data.',
    from: 'from',
    agree: 'Fetch and add',
    again: 'Try again',
    decline: 'Not now',
    without: 'Go on without it',
    another: (name: string) => `The link was made with another version of “${name}”.`,
    yoursIsKept: 'Yours is kept. Remove it and open the link again to fetch that one.',
    added: (name: string) => `Added the plugin “${name}”.`,
  },
  stale: 'The text has errors, so this shares the last version that could be read.',
  pending: 'The solver has not finished with this level yet.',
  rejected: 'This level is rejected: whoever gets it may be unable to finish it.',
  undecided: 'This level is not proved: whoever gets it may be unable to finish it.',
  file: {
    label: 'Playable file',
    help: 'One HTML page that plays offline.',
    action: 'Download playable file',
  },
  download: 'Download',
  fileFailed:
    'The player could not be fetched, so no file was made. Check that the studio is still being served.',
  site: {
    label: 'Site address',
    help: 'Where a Playproof site is published. Links point there.',
    invalid: 'That is not a web address. Try one like https://you.github.io/playproof/',
  },
});
