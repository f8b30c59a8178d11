import type { Captain } from '#engine/captain';
import type { OpenState, Ruleset, SideId } from '#engine/contract';
import type { Briefing, Counsel } from '#engine/counsel';
import { adviceIn } from '#engine/players';
import { Random } from '#engine/random';
import { bySide, seatOf } from '#engine/roster';
import { questionAt, Runner } from '#engine/runner';
import { LARGEST_SEED } from '#engine/scenario';
import type { Scoring } from '#rules/shared/endings';
import type { MissionRules } from '#rules/shared/missions/contract';
import { wayToGo } from '#rules/shared/missions/errands';
import { type MissionUnit, openGoals } from '#rules/shared/missions/state';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { counted } from '#support/words';
import { playAhead } from './play-ahead';
import type { Plan, Tactics } from './tactics';

interface Wargame {
  ruleset: Ruleset;
  captain?: Captain;
  scoring: Scoring;
  missions: MissionRules<OpenState, MissionUnit>;
}

interface Trial {
  plan: Plan;
  /** The lead that each of its play-outs ended with. */
  leads: number[];
}

/** A game's own plans are made for a plain fight, and in a mission they must prove better than this. */
const FOR_THE_GOALS: Plan = { title: 'Play straight for the goals', advise: () => undefined };

/** It chooses among a game's plans by playing each out against the captain, on guessed secrets and dice of its own. */
export class Admiral {
  private readonly runner: Runner;

  constructor(
    private readonly game: Wargame,
    private readonly tactics: Tactics,
  ) {
    this.runner = new Runner(game.ruleset.machine);
  }

  counsel(briefing: Briefing): Counsel {
    const { step, view, decision, intent } = briefing;
    const random = Random.resumed(briefing.random);
    const isMission = openGoals(view.open).length > 0;
    const plans = [...(isMission ? [FOR_THE_GOALS] : []), ...this.tactics.plans(view, decision)];
    const stage = this.tactics.stageOf(view.open, decision);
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
    const [{ tactics }, { open }] = [this, briefing.view];
    const [soundest, { margin }] = [required(plans[0], 'plan'), tactics.worths(open)];
    const effort = Math.floor(tactics.effort(open, briefing.decision, tactics.unitsInPlay(open).length));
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
    const commanders = bySide(open, (side) =>
      side === own ? this.following(plan) : (tactics.guessCommander?.(open, side) ?? this.game.captain),
    );
    const end = playAhead(this.runner, {
      from: { step, game: { open, secrets } },
      seed,
      commanderOf: (side) => commanders[side],
      isFarEnough: (now) => tactics.isFarEnough(open, now),
    });
    return this.leadIn(end, own);
  }

  /** Over its best-placed enemy. */
  private leadIn(open: OpenState, own: SideId): number {
    const { victory } = this.tactics.worths(open);
    const rivals = open.sides.filter(({ id }) => id !== own).map(({ id }) => this.strengthOf(open, id));
    const winner = open.result?.winner;
    const verdict = winner ? (winner === own ? victory : -victory) : 0;
    return this.strengthOf(open, own) - Math.max(...rivals) + verdict;
  }

  private strengthOf(open: OpenState, side: SideId): number {
    const { tactics, game } = this;
    const { point, stepToGoal } = tactics.worths(open);
    const units = tactics.unitsInPlay(open).filter((unit) => unit.side === side);
    return (
      tactics.worthOfForces(open, side) +
      point * game.scoring.scoreOf(open, side) -
      stepToGoal * wayToGo(game.missions, open, units)
    );
  }
}
