import { required } from '../../engine/lookup';
import { firstSeatOf } from '../../engine/roster';
import { areAdjacent } from '../../geometry/square';
import { countAction } from './activation';
import { isFlyer, isTroop, squareOf, unitOf } from './battle';
import { suffer } from './casualties';
import type { CompanyRuleId } from './catalogue';
import { travel } from './movement';
import { refuseStanding } from './reach';
import { type Dice, keptBy, type Mode, type Reroll, verdictOf } from './roll';
import type { Attack, Battle } from './state';
import type { Plan } from './targeting';
import { factorsOf, termsOf } from './terms';
import type { CompanyReferee } from './types';

const MODE_RULES: Record<Mode, CompanyRuleId> = {
  weapons: 'company/attack',
  psychic: 'company/psychic-attack',
  confusion: 'company/confusion',
};

export const REROLL_RULES: Record<Reroll, CompanyRuleId> = {
  assault: 'company/assault-weapons',
  power: 'company/power-weapons',
  blast: 'company/blast',
  shaken: 'company/shaken',
};

export const attackOf = (battle: Battle): Attack => required(battle.attack, 'attack under way');
export const diceOf = ({ dice }: Attack): Dice => required(dice, 'attack roll');

export function declareAttack(referee: CompanyReferee, plan: Plan): void {
  const { mode } = plan;
  const parties = {
    attacker: plan.attacker.id,
    target: plan.target.id,
    supporters: plan.supporters.map(({ id }) => id),
  };
  const [terms, factors] = [termsOf(referee.open, plan), factorsOf(referee.open, plan)];
  const rule = plan.supporters.length > 0 ? 'company/support' : MODE_RULES[mode];
  referee.announce({ type: 'attackDeclared', rule, mode, ...parties, factors }, (battle) => {
    for (const id of [...parties.supporters, parties.attacker]) {
      // company/ending-actions, company/take-cover
      countAction(battle, id, 'attack');
      unitOf(battle, id).tookCover = false;
    }
    // company/once-per-turn
    unitOf(battle, parties.target).activity.wasAttacked = true;
    battle.attack = { terms, ...parties, dice: null, isSettled: false, vacated: null };
  });
}

export function rollAttack(referee: CompanyReferee, reroll: Reroll | null = null): void {
  const attack = attackOf(referee.open);
  const { attacker, target, terms } = attack;
  const kept = reroll ? keptBy(reroll, diceOf(attack)) : [];
  const rule = reroll ? REROLL_RULES[reroll] : MODE_RULES[terms.mode];
  const names = `${unitOf(referee.open, attacker).name} against ${unitOf(referee.open, target).name}`;
  const purpose = `${reroll ? 'the re-roll of ' : ''}${names}, needing ${terms.needed - terms.bonus}`;
  const seat = firstSeatOf(referee.open, referee.open.activeSide);
  const dice = [...kept, ...referee.roll({ seat, count: 2 - kept.length, purpose, rule })] as Dice;
  referee.announce({ type: 'attackRolled', rule, attacker, target, terms, dice, reroll }, (battle) => {
    Object.assign(attackOf(battle), { dice, isSettled: reroll !== null });
  });
}

export function resolveAttack(referee: CompanyReferee): void {
  const { attack, houseRules } = referee.open;
  if (!attack) return;
  const { attacker, target, supporters, terms } = attack;
  const { mode } = terms;
  const { effect, mishap } = verdictOf(terms, diceOf(attack));
  const victim = unitOf(referee.open, target);
  const isHit = houseRules.twoHits && isTroop(referee.open, victim) && mode !== 'confusion' && effect !== 'none';
  const rule = isHit ? 'company/troop-hits' : MODE_RULES[mode];
  referee.announce({ type: 'attackLanded', rule, mode, attacker, target, supporters, effect }, (battle) => {
    if (effect === 'eliminated') attackOf(battle).vacated = victim.square;
    suffer(battle, target, effect);
  });
  if (mishap === 'none') return;
  referee.announce({ type: 'mishap', rule: 'company/psychic-mishap', unit: attacker, effect: mishap }, (battle) =>
    suffer(battle, attacker, mishap),
  );
}

/** company/advance, and the end of the attack. */
export function advance(referee: CompanyReferee): void {
  const { attack } = referee.open;
  referee.note((battle) => {
    battle.attack = null;
  });
  if (!attack?.vacated) return;
  const [battle, to] = [referee.open, attack.vacated];
  const unit = unitOf(battle, attack.attacker);
  if (isFlyer(battle, unit) || !areAdjacent(squareOf(unit), to) || refuseStanding(battle, unit, to)) return;
  travel(referee, unit.id, [squareOf(unit), to], 'advance');
}
