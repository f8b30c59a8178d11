import { firstSeatOf } from '#engine/roster';
import { areAdjacent } from '#geometry/square';
import { required } from '#support/lookup';
import { countAction } from '../actions/activation';
import { isFlyer, isTroop, squareOf, unitOf } from '../battle';
import type { CompanyRuleId } from '../catalogue';
import { travel } from '../movement/moves';
import { refuseStanding } from '../movement/reach';
import type { Attack, Battle } from '../state';
import type { CompanyTransaction } from '../types';
import { suffer } from './casualties';
import { type Dice, keptBy, type Mode, type Reroll, verdictOf } from './roll';
import type { Plan } from './targeting';
import { factorsOf, termsOf } from './terms';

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

export function declareAttack(tx: CompanyTransaction, plan: Plan): void {
  const { mode } = plan;
  const parties = {
    attacker: plan.attacker.id,
    target: plan.target.id,
    supporters: plan.supporters.map(({ id }) => id),
  };
  const [terms, factors] = [termsOf(tx.open, plan), factorsOf(tx.open, plan)];
  const rule = plan.supporters.length > 0 ? 'company/support' : MODE_RULES[mode];
  tx.announce({ type: 'attackDeclared', rule, mode, ...parties, factors }, (battle) => {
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

export function rollAttack(tx: CompanyTransaction, reroll: Reroll | null = null): void {
  const attack = attackOf(tx.open);
  const { attacker, target, terms } = attack;
  const kept = reroll ? keptBy(reroll, diceOf(attack)) : [];
  const rule = reroll ? REROLL_RULES[reroll] : MODE_RULES[terms.mode];
  const names = `${unitOf(tx.open, attacker).name} against ${unitOf(tx.open, target).name}`;
  const purpose = `${reroll ? 'the re-roll of ' : ''}${names}, needing ${terms.needed - terms.bonus}`;
  const seat = firstSeatOf(tx.open, tx.open.activeSide);
  const dice = [...kept, ...tx.roll({ seat, count: 2 - kept.length, purpose, rule })] as Dice;
  tx.announce({ type: 'attackRolled', rule, attacker, target, terms, dice, reroll }, (battle) => {
    Object.assign(attackOf(battle), { dice, isSettled: reroll !== null });
  });
}

export function resolveAttack(tx: CompanyTransaction): void {
  const { attack, houseRules } = tx.open;
  if (!attack) return;
  const { attacker, target, supporters, terms } = attack;
  const { mode } = terms;
  const { effect, mishap } = verdictOf(terms, diceOf(attack));
  const victim = unitOf(tx.open, target);
  const isHit = houseRules.twoHits && isTroop(tx.open, victim) && mode !== 'confusion' && effect !== 'none';
  const rule = isHit ? 'company/troop-hits' : MODE_RULES[mode];
  tx.announce({ type: 'attackLanded', rule, mode, attacker, target, supporters, effect }, (battle) => {
    if (effect === 'eliminated') attackOf(battle).vacated = victim.square;
    suffer(battle, target, effect);
  });
  if (mishap === 'none') return;
  tx.announce({ type: 'mishap', rule: 'company/psychic-mishap', unit: attacker, effect: mishap }, (battle) =>
    suffer(battle, attacker, mishap),
  );
}

/** company/advance, and the end of the attack. */
export function advance(tx: CompanyTransaction): void {
  const { attack } = tx.open;
  tx.note((battle) => {
    battle.attack = null;
  });
  if (!attack?.vacated) return;
  const [battle, to] = [tx.open, attack.vacated];
  const unit = unitOf(battle, attack.attacker);
  if (isFlyer(battle, unit) || !areAdjacent(squareOf(unit), to) || refuseStanding(battle, unit, to)) return;
  travel(tx, unit.id, [squareOf(unit), to], 'advance');
}
