// The plugins that the command line names and the packs list, and what the studio may do to that list.
import { basename, dirname, extname, join, posix, resolve } from 'node:path';
import { quote } from '../../../engine/document/problem';
import type { PackDocument, PackPlugin } from '../../../engine/registry/pack-schema';
import type {
  FolderAnswer,
  FolderChange,
  FolderPack,
  FolderPlugin,
  FolderTrouble,
} from '../../folder-protocol';
import { PACK_FILE } from '../foreign';
import type { PluginBundle } from '../plugins/bundle';
import { listedPlugins } from '../plugins/listed';
import { isTrusted } from '../plugins/trust';
import { pathFrom } from './confine';
import type { Disk } from './disk';
import { editPack } from './pack-file';
import { Refusal } from './refusal';
import { isScript, ServedPlugin } from './served-plugin';

export interface PluginChoice {
  /** Paths or packages, from the working folder. The user named these, so they are trusted. */
  plugin?: readonly string[];
  /** Trusts all that the packs list. */
  trust?: boolean;
  /** Is asked, as the server starts, of each listed plugin that is not trusted yet. */
  mayRun?(bundle: PluginBundle, packFile: string): Promise<boolean>;
}

interface Listing extends PackPlugin {
  id: string;
  /** Of its pack.json. Unset for one from the command line. */
  packPath?: string;
}

type PluginChange = Exclude<FolderChange, { path: string }>;

const NEW_PLUGINS = 'plugins';

/** The short form, where it says as much. */
const entryOf = ({ path, name, url, hash }: PackPlugin): string | PackPlugin =>
  path !== undefined && (name ?? url) === undefined
    ? path
    : JSON.parse(JSON.stringify({ path, name, url, hash }));

export class Plugins {
  private listings: Listing[] = [];
  private readonly served = new Map<string, ServedPlugin>();
  /** Kept for undo. */
  private readonly removed = new Map<string, Listing>();
  private queue = Promise.resolve();
  private isStarting = true;

  constructor(
    private readonly disk: Disk,
    private readonly choice: PluginChoice,
  ) {}

  refresh(packs: readonly FolderPack[]): Promise<void> {
    const update = (): Promise<void> => this.update(packs);
    return (this.queue = this.queue.then(update, update));
  }

  list(): FolderPlugin[] {
    return this.present().map(([{ id, name, url, hash }, plugin]) => ({
      ...{ id, name, published: url && hash ? { url, hash } : undefined },
      ...plugin.describe(),
    }));
  }

  troubles(): FolderTrouble[] {
    const remote = this.listings.filter(({ path }) => path === undefined);
    return [
      ...this.present().flatMap(([, plugin]) => plugin.trouble() ?? []),
      ...remote.map(({ id, url, packPath }) => ({
        kind: 'remote' as const,
        path: id,
        detail: `Save ${url ?? 'it'} in the folder, and give its "path" in ${packPath}.`,
      })),
    ];
  }

  /** Those to watch, some of which may be outside the folder. */
  folders(): string[] {
    return this.present().flatMap(([, plugin]) => plugin.folders());
  }

  apply(change: PluginChange): Omit<FolderAnswer, 'state'> {
    if (change.op === 'add-plugin')
      return { id: this.rename(change.file, change.text) ?? this.add(change.file, change.text) };
    const { id } = change;
    const listing = this.listings.find((each) => each.id === id) ?? this.removed.get(id);
    const plugin = this.served.get(id);
    if (!listing || !plugin?.isTrusted)
      throw new Refusal('forbidden', `${quote(id)} is not a plugin in use.`);
    if (change.op === 'write-plugin') {
      if (!plugin.source) throw new Refusal('forbidden', `${quote(id)} is not one file in the folder.`);
      const { path } = plugin.source;
      if (!this.disk.has(path)) this.disk.create(path, change.text);
      const { text, version } = this.disk.read(path);
      const note = this.disk.replace(path, text === change.text ? version : change.base, change.text);
      plugin.takeFromPage(path);
      return { note };
    }
    if (change.op === 'publish-plugin') {
      if (!listing.packPath && !plugin.source)
        throw new Refusal('failed', `${id} is not in the folder, so its address cannot go in ${PACK_FILE}.`);
      const { name = listing.name, published } = change;
      const packed = listing.packPath ? listing : { id, path: `./${id}`, packPath: PACK_FILE };
      this.relist(packed, { path: packed.path, name: published ? name : listing.name, ...published });
    } else if (change.op === 'remove-plugin') {
      this.relist(listing, undefined);
      this.removed.set(id, listing);
    } else {
      this.relist(listing, listing);
      this.removed.delete(id);
    }
    return {};
  }

  private present(): [Listing, ServedPlugin][] {
    return this.listings.flatMap((listing) => {
      const plugin = listing.path === undefined ? undefined : this.served.get(listing.id);
      return plugin ? [[listing, plugin]] : [];
    });
  }

  private folderOf({ packPath }: Pick<Listing, 'packPath'>): string {
    return packPath === undefined ? resolve() : dirname(join(this.disk.root, packPath));
  }

  private listingOf({ path, name, url, hash }: PackPlugin, packPath?: string): Listing {
    const given = packPath ? path?.replaceAll('\\', '/') : path;
    const id =
      given === undefined ? name! : pathFrom(this.disk.root, resolve(this.folderOf({ packPath }), given));
    return { id, path: given, name, url, hash, packPath };
  }

  private listedIn(packPath: string, pack: PackDocument | undefined): Listing[] {
    return listedPlugins({ folder: this.folderOf({ packPath }), pack }).map((each) =>
      this.listingOf(each, packPath),
    );
  }

  private serve(listing: Listing): ServedPlugin {
    const { id, path } = listing;
    if (!this.served.has(id)) this.served.set(id, new ServedPlugin(this.disk, path!, this.folderOf(listing)));
    return this.served.get(id)!;
  }

  private async update(packs: readonly FolderPack[]): Promise<void> {
    const given = (this.choice.plugin ?? []).map((path) => this.listingOf({ path }));
    const all = [
      ...packs.flatMap(({ path, pack }) => this.listedIn(path, pack)),
      ...given.filter(({ id }) => !this.removed.has(id)),
    ];
    const listings = all.filter(({ id }, at) => all.findIndex((each) => each.id === id) === at);
    for (const listing of listings.filter(({ path }) => path !== undefined)) {
      const plugin = this.serve(listing);
      await plugin.refresh();
      plugin.isTrusted ||=
        this.choice.trust ||
        given.some(({ id }) => id === listing.id) ||
        (await this.mayRun(plugin, listing));
    }
    this.listings = listings;
    this.isStarting = false;
  }

  private async mayRun({ bundle }: ServedPlugin, { packPath }: Listing): Promise<boolean> {
    if (!bundle) return false;
    if (isTrusted(bundle.hash)) return true;
    return this.isStarting && ((await this.choice.mayRun?.(bundle, packPath!)) ?? false);
  }

  /** The studio renames a plugin by removing it, and adding its text beside it. Returns its id, if this is that. */
  private rename(to: string, text: string): string | undefined {
    for (const { id, name, packPath = PACK_FILE } of this.removed.values()) {
      const source = this.served.get(id)?.source;
      if (source?.text !== text || posix.dirname(source.path) !== posix.dirname(to)) continue;
      if (!isScript(to) || this.disk.has(to)) continue;
      this.disk.move(source.path, source.version, to);
      this.served.delete(id);
      const path = posix.relative(posix.dirname(packPath), to);
      const listing = { id: to, name, packPath, path: path.startsWith('../') ? path : `./${path}` };
      this.relist(listing, listing);
      this.serve(listing).takeFromPage(to);
      return to;
    }
    return undefined;
  }

  /** Never in the place of another file. Returns its id. */
  private add(file: string, text: string): string {
    const name = basename(file.replaceAll('\\', '/'));
    if (!isScript(name))
      throw new Refusal('forbidden', `A plugin's name ends in .ts or .js, unlike ${quote(name)}.`);
    const [stem, ending] = [basename(name, extname(name)), extname(name)];
    for (let number = 1; ; number++) {
      const id = `${NEW_PLUGINS}/${stem}${number === 1 ? '' : `-${number}`}${ending}`;
      const isThere = this.disk.has(id);
      if (isThere && !Buffer.from(text).equals(this.disk.bytes(id))) continue;
      if (!isThere) this.disk.create(id, text);
      const listing = this.listings.find((each) => each.id === id && each.packPath) ?? {
        id,
        path: `./${id}`,
        packPath: PACK_FILE,
      };
      this.relist(listing, listing);
      this.serve(listing).takeFromPage(id);
      return id;
    }
  }

  /** Adds, replaces or removes its entry in its pack. Its files are never deleted. */
  private relist({ id, packPath }: Listing, entry: PackPlugin | undefined): void {
    if (packPath === undefined) return;
    editPack(this.disk, packPath, (pack) => {
      const listed = this.listedIn(packPath, pack);
      const index = listed.findIndex((each) => each.id === id);
      if (!entry) return index < 0 ? [] : [{ op: 'remove', pointer: `/plugins/${index}` }];
      const value = entryOf(entry);
      if (!pack.plugins) return [{ op: 'set', pointer: '/plugins', value: [value] }];
      if (index < 0) return [{ op: 'insert', pointer: `/plugins/${listed.length}`, value }];
      const isSame = JSON.stringify(entryOf(listed[index])) === JSON.stringify(value);
      return isSame ? [] : [{ op: 'set', pointer: `/plugins/${index}`, value }];
    });
  }
}
