// LDtk's three kinds of name, each made from what it names, so that exporting again changes none.

/** FNV-1a, then mixed, since keys differ in only their last few characters. */
function hash(key: string): number {
  let state = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) state = Math.imul(state ^ key.charCodeAt(at), 0x01000193);
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  return (state ^ (state >>> 16)) >>> 0;
}

/** A UUID of version 8, which is the one for a program's own scheme. */
export function iidOf(...path: string[]): string {
  const words = [0, 1, 2, 3].map((lane) => hash(JSON.stringify([lane, ...path])));
  const hex = words.map((word) => word.toString(16).padStart(8, '0')).join('');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-8$3-a$4-');
}

const UID_RANGE = 1_000_000;

export const NEXT_UID = UID_RANGE + 1;

export type UidOf = (...path: string[]) => number;

/** Gives one path one number, and no two paths the same. Counting would renumber all that follow a new one. */
export function createUids(): UidOf {
  const owners = new Map<number, string>();
  return (...path) => {
    const key = JSON.stringify(path);
    let uid = (hash(key) % UID_RANGE) + 1;
    while ((owners.get(uid) ?? key) !== key) uid = (uid % UID_RANGE) + 1;
    owners.set(uid, key);
    return uid;
  };
}

/** LDtk takes only letters, digits and single underscores, and no digit first. */
export const identifierOf = (name: string): string =>
  name.replace(/[^A-Za-z0-9]+/g, '_').replace(/^(?=\d|$)/, '_');

/** For each name, one that none of the others has. */
export function identifiersOf(names: Iterable<string>, shape = identifierOf): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    [...new Set(names)].map((name) => {
      let identifier = shape(name);
      for (let count = 2; taken.has(identifier); count++) identifier = `${shape(name)}${count}`;
      taken.add(identifier);
      return [name, identifier];
    }),
  );
}

export const typeNameOf = (name: string): string =>
  identifierOf(name).replace(/^./, (first) => first.toUpperCase());
