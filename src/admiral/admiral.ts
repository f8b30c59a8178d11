import type { Captain } from '#engine/captain';
import type { OpenState, Ruleset, SideId } from '#engine/contract';
import type { Briefing, Counsel } from '#engine/counsel';
import { adviceIn } from '#engine/players';
import { Random } from '#engine/random';
import { bySide, seatOf } from '#engine/roster';
import { questionAt, Runner } from '#engine/runner';
import { LARGEST_SEED } from '#engine/scenario';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { counted } from '#support/words';
import { playAhead } from './play-ahead';
import type { Plan, Tactics } from './tactics';

interface Trial {
  plan: Plan;
  /** The lead that each of its play-outs ended with. */
  leads: number[];
}

/** It chooses among a game's plans by playing each out against the captain, on guessed secrets and dice of its own. */
export class Admiral {
  private readonly runner: Runner;

  constructor(
    private readonly game: { ruleset: Ruleset; captain?: Captain },
    private readonly tactics: Tactics,
  ) {
    this.runner = new Runner(game.ruleset.machine);
  }

  counsel(briefing: Briefing): Counsel {
    const { step, view, decision, intent } = briefing;
    const random = Random.resumed(briefing.random);
    const [plans, stage] = [this.tactics.plans(view, decision), this.tactics.stageOf(view.open, decision)];
    const earlier = plans.find(({ title }) => title === intent?.plan);
    const { plan, why } =
      earlier && intent?.stage === stage ? { plan: earlier, why: intent.why } : this.choose(plans, briefing, random);
    const question = required(questionAt(this.runner.machine, step), 'question');
    const advice = adviceIn({ question, view, decision, random, captain: this.following(plan) });
    return { ...advice, intent: { stage, plan: plan.title, why } };
  }

  private following({ advise }: Plan): Captain {
    return (...situation) => advise(...situation) ?? this.game.captain?.(...situation);
  }

  /** Every plan still in the running is played out on the same guess and dice, and then the worst third are dropped. */
  private choose(plans: readonly Plan[], briefing: Briefing, random: Random): { plan: Plan; why: string } {
    const [soundest, { margin }] = [required(plans[0], 'plan'), this.tactics.worths];
    const effort = this.tactics.effort(briefing.view.open, briefing.decision);
    const meanOf = ({ plan, leads }: Trial) => sum(leads) / leads.length + (plan === soundest ? margin : 0);
    let trials = plans.slice(0, effort).map((plan): Trial => ({ plan, leads: [] }));
    let spent = 0;
    while (trials.length > 1 && spent + trials.length <= effort) {
      const seed = random.int(0, LARGEST_SEED);
      for (const { plan, leads } of trials) leads.push(this.leadAfter(plan, briefing, seed));
      spent += trials.length;
      trials = trials.toSorted((one, other) => meanOf(other) - meanOf(one));
      trials = trials.slice(0, Math.max(2, Math.ceil((trials.length * 2) / 3)));
    }
    const [best, next] = trials;
    if (!best || !next) return { plan: soundest, why: 'It suits these forces best, and no other was played out here.' };
    const basis = `I played out ${counted(Math.min(plans.length, effort), 'plan')}, ${spent} times in all`;
    if (best.plan === soundest)
      return { plan: soundest, why: `It suits these forces best. ${basis}, and no other did clearly better.` };
    const wins = best.leads.filter((lead, index) => lead > (next.leads[index] ?? lead)).length;
    const tally = `${wins} of ${counted(best.leads.length, 'comparison')}`;
    return { plan: best.plan, why: `${basis}. This one beat the next best, “${next.plan.title}”, in ${tally}.` };
  }

  private leadAfter(plan: Plan, { step, view, decision }: Briefing, seed: number): number {
    const { tactics } = this;
    const [{ open }, random] = [view, Random.seeded(seed, 2)];
    const own = seatOf(open, decision.seat).side;
    const secrets = bySide(open, (side) =>
      side === own ? view.secrets[side] : (tactics.guessSecrets?.(open, side, random) ?? null),
    );
    const end = playAhead(this.runner, {
      from: { step, game: { open, secrets } },
      seed,
      commanderOf: (side) => (side === own ? this.following(plan) : this.game.captain),
      isFarEnough: (now) => tactics.isFarEnough(open, now),
    });
    return this.leadIn(end, own);
  }

  private leadIn(open: OpenState, own: SideId): number {
    const { strengthOf, worths } = this.tactics;
    const rivals = open.sides.filter(({ id }) => id !== own).map(({ id }) => strengthOf(open, id));
    const winner = open.result?.winner;
    const verdict = winner ? (winner === own ? worths.victory : -worths.victory) : 0;
    return strengthOf(open, own) - Math.max(...rivals) + verdict;
  }
}
