// The plugins of one run: those that the user named, and those of each pack that a document turns out to need.
import { faultIn, type PluginFault } from '../../../engine/plugin/fault';
import { JobRunner, type RunnerOptions } from '../jobs/runner';
import { createKit } from '../kit';
import type { FolderPack } from '../packs';
import { bundlePlugin, type PluginBundle } from './bundle';
import { packFileOf, withoutClashes, type Candidate } from './candidate';
import { bundleListed, listedPlugins } from './listed';
import { toolsOn } from './process';

export interface SessionOptions extends RunnerOptions {
  /** Paths from the working folder, or packages. The user named these, so they are trusted. */
  plugins?: readonly string[];
  mayRun(bundle: PluginBundle, packFile: string): Promise<boolean> | boolean;
}

/** Plugins that have loaded, in the form that a job's order takes. */
export interface Supply {
  bundles: PluginBundle[];
  suspects: string[];
}

export function supplyOf(names: readonly string[], candidates: readonly Candidate[]): Supply {
  const found = names.flatMap((name) => candidates.find(({ info }) => info?.name === name) ?? []);
  return { bundles: found.map(({ bundle }) => bundle!), suspects: found.map(({ name }) => name!) };
}

function faultOrThrow(failure: unknown): PluginFault {
  const fault = faultIn(failure);
  if (!fault) throw failure;
  return fault;
}

export class PluginSession {
  /** For documents that use no plugin, which never leave this process. */
  readonly kit = createKit();
  readonly runner: JobRunner;
  /** Those that the user named. */
  given: Candidate[] = [];
  private readonly byHash = new Map<string, Promise<Candidate>>();
  private readonly byPack = new Map<string, Promise<Candidate[]>>();

  private constructor(private readonly options: SessionOptions) {
    this.runner = new JobRunner(options);
  }

  /** Rejects with a PathError if one of `options.plugins` cannot be read. No process outlives `work`. */
  static async during<Result>(
    options: SessionOptions,
    work: (session: PluginSession) => Promise<Result> | Result,
  ): Promise<Result> {
    const session = new PluginSession(options);
    try {
      const bundled: Candidate[] = [];
      for (const written of options.plugins ?? [])
        bundled.push(
          await bundlePlugin(written, '.').then(
            (bundle) => ({ bundle }),
            (failure: unknown) => ({ fault: faultOrThrow(failure) }),
          ),
        );
      const loading = bundled.map((each) => (each.bundle ? session.load(each.bundle) : each));
      session.given = withoutClashes(await Promise.all(loading));
      return await work(session);
    } finally {
      await session.runner.dispose();
    }
  }

  /** Another, whose plugins' output goes where this session's does. It is the caller's to dispose of. */
  createRunner(flags?: readonly string[]): JobRunner {
    return new JobRunner(this.options, flags);
  }

  hasAnyFor(folderPack: FolderPack | undefined): boolean {
    return this.given.length > 0 || listedPlugins(folderPack).length > 0;
  }

  /** All that a document in this pack can use. The first call for a pack may ask the user. */
  async candidatesIn(folderPack: FolderPack | undefined): Promise<Candidate[]> {
    if (!folderPack) return this.given;
    const { folder } = folderPack;
    if (!this.byPack.has(folder)) this.byPack.set(folder, this.loadListed(folderPack));
    return this.byPack.get(folder)!;
  }

  /** Those that the user named, and those of each pack that has been needed, with its `folder`. */
  async candidatesSoFar(): Promise<(Candidate & { folder?: string })[]> {
    const listed = [...this.byPack].map(async ([folder, each]) =>
      (await each).map((one) => ({ ...one, folder })),
    );
    return [...this.given, ...(await Promise.all(listed)).flat()];
  }

  private async loadListed(folderPack: FolderPack): Promise<Candidate[]> {
    const candidates = [...this.given];
    for (const { bundle, fault, unreadable, ...listed } of await bundleListed(folderPack)) {
      const candidate = { name: listed.name, listed, bundle, fault, unreadable };
      if (!bundle) candidates.push(candidate);
      else if (this.byHash.has(bundle.hash) || (await this.options.mayRun(bundle, packFileOf(folderPack))))
        candidates.push({ ...candidate, ...(await this.load(bundle)) });
      else candidates.push({ ...candidate, isUntrusted: true });
    }
    return withoutClashes(candidates);
  }

  /** Runs it once, alone, to learn its name. */
  private load(bundle: PluginBundle): Promise<Candidate> {
    const describe = async (): Promise<Candidate> => {
      try {
        const [info] = await toolsOn(this.runner, [bundle]).describe();
        return { name: info.name, bundle, info };
      } catch (failure) {
        const fault = faultOrThrow(failure);
        return { bundle, fault, ...(fault.plugin !== bundle.module.file && { name: fault.plugin }) };
      }
    };
    if (!this.byHash.has(bundle.hash)) this.byHash.set(bundle.hash, describe());
    return this.byHash.get(bundle.hash)!;
  }
}
