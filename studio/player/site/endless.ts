// A run of generated levels, each with an address of its own: `?p=SEED-TIER`.
import { queryOf, readCode } from '../../hosts/endless-code';
import { DEEPEST_TIER } from '../../hosts/generator';
import { BLANK, type CarriedGame } from '../../publish/site/carried';
import type { EndlessRecord, EndlessRun } from './endless-record';
import { PLAY, type Rounds } from './round';

/** Short enough to read out. */
const SEEDS = 100_000;

export function endlessRounds({ looks, rankName, rewordings }: CarriedGame, record: EndlessRecord): Rounds {
  function ownRun(isAfresh = false): EndlessRun {
    const kept = record.read();
    if (kept && !isAfresh) return kept;
    const run = { seed: Math.floor(Math.random() * SEEDS), tier: 1, deepest: kept?.deepest ?? 0 };
    record.write(run);
    return run;
  }
  return {
    address: (isAfresh) => queryOf(ownRun(isAfresh)) + PLAY,
    current({ generateLevel }) {
      const asked = new URLSearchParams(location.search).get('p');
      const code = asked === null ? ownRun() : readCode(asked);
      if ('cause' in code) return code;
      const { seed, tier } = code;
      const level = generateLevel!(seed, tier);
      const brief = rewordings!.reduce((text, pair) => text.replace(...pair), `${level.brief}`);
      const following = { seed, tier: Math.min(tier + 1, DEEPEST_TIER) };
      // The site holds only the pack's themes.
      const look = looks.find(([theme]) => theme === level.theme) ?? looks.at((seed + tier) % looks.length);
      return {
        document: { ...level, name: rankName!.replace(BLANK, `${tier}`), brief },
        library: [],
        look: look?.[1],
        next: tier < DEEPEST_TIER ? queryOf(following) + PLAY : undefined,
        onWin() {
          const run = record.read();
          // A level from somebody's link is no part of this player's run.
          if (run?.seed === seed && run.tier === tier)
            record.write({ ...following, deepest: Math.max(run.deepest, tier) });
        },
      };
    },
  };
}
