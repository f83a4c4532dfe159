// Runs one part's checks and words their failures. The checks that every kind of part has are here.
import { messageOf } from '../../wording';
import { describeFault, faultIn, type PluginFault } from '../fault';
import { ChanceWatch } from './chance';
import { copyOf, describeDifference, differenceOf, type Difference } from './difference';
import type { ContractCheck } from './report';
import type { Parameter } from './values';

/** Something to try a part on. */
export interface Case {
  /** Begins a sentence, as `With {"speed":200}` does. */
  label: string;
}

export interface Breach {
  /** Follows the case's label and a comma, and has no full stop. */
  cause: string;
  fix: string;
  fault?: PluginFault;
}

/** How one kind of part is observed, and what its author is told. */
export interface Subject<Each extends Case, Output> {
  cases: readonly Each[];
  /** All that the part gives in one case, from a fresh start. */
  observe(each: Each): Output | Promise<Output>;
  /** Words the first difference between two outputs, where its path would mean nothing to an author. */
  compare?(first: Output, second: Output): string | undefined;
  fixes: { random: string; clock: string; repeat: string };
}

const LONGEST_LABEL = 300;

export function labelFor(values: unknown): string {
  const text = JSON.stringify(values);
  if (text === undefined || text === '{}') return 'With its defaults';
  return `With ${text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text}`;
}

export const sampleLabel = ({ id }: { id: string }): string => `In the sample "${id}"`;

export const described = (difference: Difference | undefined): string | undefined =>
  difference && describeDifference(difference);

const MEND = 'Mend it, or narrow its schema so that no document can ask for this.';

export class Examiner {
  readonly checks: ContractCheck[] = [];
  private readonly watch = new ChanceWatch();

  constructor(
    readonly part: string,
    private readonly pause: () => Promise<void>,
  ) {}

  /** Lets the host see that nothing hangs. */
  readonly breathe = (): Promise<void> => this.watch.aside(this.pause);

  get hasUsedChance(): boolean {
    return this.watch.call !== undefined;
  }

  /** Fails at the first case in which `find` gives a breach, or the plugin is stopped. Says whether it passed. */
  async check<Each extends Case>(
    title: string,
    cases: readonly Each[],
    find: (each: Each) => Breach | undefined | Promise<Breach | undefined>,
  ): Promise<boolean> {
    for (const each of cases) {
      await this.breathe();
      let breach: Breach | undefined;
      try {
        breach = await find(each);
      } catch (failure) {
        const fault = faultIn(failure);
        const cause = fault
          ? describeFault(fault).replace(/^The/, 'the').slice(0, -1)
          : `the engine could not use what it gave: ${messageOf(failure)}`;
        breach = { cause, fix: MEND, fault };
      }
      if (breach) return this.record(title, each, breach);
    }
    return this.record(title);
  }

  /**
   * That it runs, calls on no chance and repeats itself. It must be the first to run the part, since a variable
   * that is set once shows only then. Says whether it ran, and whether its outputs can be compared.
   */
  async checkRepeats<Each extends Case, Output>(
    runs: string,
    subject: Subject<Each, Output>,
  ): Promise<{ runs: boolean; repeats: boolean }> {
    const { cases, fixes, compare = (first, second) => described(differenceOf(first, second)) } = subject;
    const { watch } = this;
    let chancy: Each | undefined;
    const unlike: { each?: Each; breach?: Breach } = {};
    const hasRun = await this.check(runs, cases, async (each) => {
      const first = await watch.during(async () => copyOf(await subject.observe(each)));
      if (watch.call) chancy ??= each;
      const change = unlike.each ? undefined : compare(first, await subject.observe(each));
      if (change)
        Object.assign(unlike, { each, breach: { cause: `two tries differ: ${change}`, fix: fixes.repeat } });
      return undefined;
    });
    if (!hasRun) return { runs: false, repeats: false };

    const { call } = watch;
    const fix = call?.isClock ? fixes.clock : fixes.random;
    const site = { plugin: this.part.split('/')[0], part: this.part };
    this.record(
      'uses no clock and no Math.random',
      chancy,
      call && {
        cause: `it calls ${call.name}`,
        fix,
        fault: { ...site, code: 'plugin/bad-result', deed: `calls ${call.name}`, stack: call.stack },
      },
    );
    // Chance explains a difference, so that is not reported twice.
    const repeats = !call && this.record('gives the same output twice', unlike.each, unlike.breach);
    return { runs: true, repeats };
  }

  /** `variants` gives a case with one parameter set to a value. One that stops the plugin has had an effect. */
  async checkEffects<Each extends Case, Output>(
    { cases, observe }: Pick<Subject<Each, Output>, 'cases' | 'observe'>,
    parameters: readonly Parameter[],
    variants: (each: Each, path: readonly string[], value: unknown) => Each[],
  ): Promise<void> {
    // One that can have only one value has nothing to change.
    const open = new Set(parameters.filter(({ values }) => values.length > 1));
    if (open.size === 0) return;
    const outcome = async (each: Each): Promise<unknown> => {
      await this.breathe();
      try {
        return await observe(each);
      } catch (failure) {
        return messageOf(failure);
      }
    };
    const matters = async (each: Each, usual: unknown, { path, values }: Parameter): Promise<boolean> => {
      for (const value of values)
        for (const variant of variants(each, path, value))
          if (differenceOf(usual, await outcome(variant))) return true;
      return false;
    };
    for (const each of cases) {
      if (open.size === 0) break;
      const usual = copyOf(await outcome(each));
      for (const parameter of open) if (await matters(each, usual, parameter)) open.delete(parameter);
    }
    const idle = [...open].map(({ path, values }) => {
      const tried = values.slice(0, 5).map((value) => JSON.stringify(value).slice(0, 40));
      return `${path.length > 0 ? `"${path.join('.')}"` : 'its value'} (tried at ${tried.join(', ')})`;
    });
    const fix = 'Use it or remove it. If it matters only in some documents, add one of them as a sample.';
    this.checks.push({
      part: this.part,
      title: 'every parameter has an effect',
      ...(idle.length > 0 && { failure: `Nothing changes with ${idle.join(', or with ')}. ${fix}` }),
    });
  }

  private record(title: string, each?: Case, breach?: Breach): boolean {
    this.checks.push({
      part: this.part,
      title,
      ...(breach && { failure: `${each!.label}, ${breach.cause}. ${breach.fix}` }),
      ...(breach?.fault && { fault: breach.fault }),
    });
    return !breach;
  }
}
