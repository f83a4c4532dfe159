// What the player and the studio both say about a plugin that a link names.
import type { PluginAddress } from '../../../engine/plugin/module';

/** Why a plugin could not be had. */
export interface Setback {
  title: string;
  cause: string;
  fix: string;
  /** Whether trying again may help. */
  mayPass?: boolean;
}

/** In ASCII, so that no letter of another script can pass for a Latin one. */
export const hostOf = ({ url }: PluginAddress): string => new URL(url).host;

export const assurances = [
  'It runs in a sandbox, with no way to your files, your storage, this page or the network.',
  'It runs only if it is the very file that the author used.',
  'The host sees your IP address. It gets no cookies, and not this link.',
];

const NOT_FETCHED = 'The plugin could not be fetched';
const ASK_AUTHOR = 'Ask whoever sent the link for a new one, or for the file.';

const notFetched = (cause: string, fix = ASK_AUTHOR): Setback => ({ title: NOT_FETCHED, cause, fix });

export const setbacks = {
  unreachable: (address: PluginAddress): Setback => ({
    title: NOT_FETCHED,
    cause: `${hostOf(address)} did not answer, or does not let other sites read “${address.name}” (CORS).`,
    fix: 'Check the connection. If it is fine, ask whoever sent the link for the file.',
    mayPass: true,
  }),
  refused: (address: PluginAddress, status: number): Setback => ({
    ...notFetched(`${hostOf(address)} answered with error ${status} for “${address.name}”.`),
    mayPass: true,
  }),
  insecure: (address: PluginAddress) =>
    notFetched(`${hostOf(address)} did not give “${address.name}”. A secure page needs an https address.`),
  moved: (address: PluginAddress) =>
    notFetched(`${hostOf(address)} points elsewhere for “${address.name}”, and redirects are not followed.`),
  tooLarge: (address: PluginAddress) =>
    notFetched(`The file for “${address.name}” at ${hostOf(address)} is past the limit of 5 MB.`),
  wrongHash: (address: PluginAddress): Setback => ({
    title: 'The plugin has changed',
    cause: `The file at ${hostOf(address)} is not the “${address.name}” that this link was made with: its hash differs. None of it was run.`,
    fix: ASK_AUTHOR,
  }),
  wrongName: (address: PluginAddress, found: string): Setback => ({
    title: 'This is another plugin',
    cause: `The link asks for “${address.name}”, but the file at ${hostOf(address)} is “${found}”.`,
    fix: ASK_AUTHOR,
  }),
  broken: (cause: string): Setback => ({ title: 'The plugin does not load', cause, fix: ASK_AUTHOR }),
};
