// The one way from a path that a page or a pack gives to a place on the disk.
import { lstatSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { quote } from '../../../engine/document/problem';
import { withPath } from '../files';
import { Refusal } from './refusal';

/** What `check` passes over too. */
export const isPassedOver = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** Windows reads a drive or a stream in a colon, and drops a last dot or space. */
const UNSAFE_NAME = process.platform === 'win32' ? /[\0\\:]|[. ]$|~\d/ : /[\0\\]/;

const isPlainName = (name: string): boolean =>
  name !== '' && !isPassedOver(name.toLowerCase()) && !UNSAFE_NAME.test(name);

/** Refuses a path that leaves `root`, is hidden, or has a symbolic link at any step. */
export function confine(root: string, path: string): string {
  const names = path.split('/');
  if (!names.every(isPlainName))
    throw new Refusal('forbidden', `${quote(path)} is not a plain path inside the folder.`);
  return names.reduce((above, name) => {
    const place = join(above, name);
    if (withPath('read', path, () => lstatSync(place, { throwIfNoEntry: false }))?.isSymbolicLink())
      throw new Refusal('forbidden', `${quote(path)} goes through a symbolic link, and none is followed.`);
    return place;
  }, root);
}

export const pathFrom = (root: string, place: string): string => relative(root, place).split(sep).join('/');

/** The path of a place that `confine` would allow. */
export function pathInside(root: string, place: string): string | undefined {
  const path = pathFrom(root, place);
  try {
    return isAbsolute(path) ? undefined : confine(root, path) && path;
  } catch {
    return undefined;
  }
}
