import type { Advice } from '#engine/captain';
import { shipOf } from '#rules/fc-madness/battle';
import { CARD_USES, type CardPlay, SORT_NAMES } from '#rules/fc-madness/cards/deck';
import { armedMounts } from '#rules/fc-madness/cards/effects';
import { afterPlays } from '#rules/fc-madness/cards/playing';
import { mostReinforcement, shieldStrength } from '#rules/fc-madness/damage/shields';
import { nextVolley, shareOf } from '#rules/fc-madness/damage/volleys';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import { braceQuestion } from '#rules/fc-madness/questions/brace';
import { defensivePhasersQuestion } from '#rules/fc-madness/questions/defensive-phasers';
import { threatsTo } from '#rules/fc-madness/seekers/defensive-fire';
import { isDrone } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Shield, Ship } from '#rules/fc-madness/state';
import type { FcView, ShipDecision } from '#rules/fc-madness/types';
import { isHeavy } from '#rules/fc-madness/weapons';
import { firstOf } from '#support/choosing';
import { loadedMounts, withDefenceReserved } from './appraisal';
import { shiftToward, withCard } from './cards';

/** A card must keep so many points of a volley out of the hull. */
const WORTH_A_CARD = 3;

function planBrace(battle: Battle, ship: Ship, shield: Shield) {
  const damage = shareOf(ship, nextVolley(battle), shield);
  const most = mostReinforcement(battle, withDefenceReserved(battle, ship), shield, damage);
  const overflow = damage - shieldStrength(ship, shield);
  const savesForGuns = loadedMounts(battle, ship).some(({ type }) => isHeavy(type));
  const reinforcement = Math.min(most, Math.max(overflow, savesForGuns ? 0 : ship.boxes.battery));
  const why =
    overflow > 0
      ? 'to keep damage out of the hull'
      : savesForGuns
        ? 'since it holds, and the guns need the energy'
        : 'with energy that the guns no longer need';
  return { reinforcement, why, leak: Math.max(0, overflow - reinforcement) };
}

export function brace(view: FcView, decision: ShipDecision<'brace'>, ship: Ship): Advice {
  const battle = view.open;
  const { shield } = braceQuestion.suggest(view, decision);
  const { reinforcement, why, leak } = planBrace(battle, ship, shield);
  const braceText = (points: number) => `on ${shieldName(shield)} and cancel ${points}, ${why}.`;

  function withHelp(wish: CardPlay | undefined): Advice | undefined {
    if (!wish) return undefined;
    const helped = afterPlays(battle, [wish]);
    const { reinforcement, leak: less } = planBrace(helped, shipOf(helped, ship.id), shield);
    const answer =
      leak - less >= WORTH_A_CARD && withCard(braceQuestion, view, decision, { shield, reinforcement }, wish);
    const card = SORT_NAMES[CARD_USES[wish.use].sort];
    return answer ? { answer, reason: `Play ${card}, take it ${braceText(reinforcement)}` } : undefined;
  }

  const helped =
    leak >= WORTH_A_CARD &&
    firstOf([{ use: 'drain-capacitor', ship: ship.id } as const, shiftToward(battle, ship, shield)], withHelp);
  return helped || { answer: { shield, reinforcement }, reason: `Take it ${braceText(reinforcement)}` };
}

/** fc-madness/card-drain-heavy: a ship with no energy for a phaser gives up a torpedo sooner than take a drone. */
export function drainForPhasers(
  view: FcView,
  decision: ShipDecision<'defensive-phasers'>,
  ship: Ship,
): Advice | undefined {
  const battle = view.open;
  const [tube] = armedMounts(battle, ship);
  if (!tube || ship.energy + ship.capacitor > 0 || !threatsTo(battle, ship.id).some(isDrone)) return undefined;
  const wish: CardPlay = { use: 'drain-heavy', ship: ship.id, weapons: [tube.id] };
  const shots = defensivePhasersQuestion.suggest({ ...view, open: afterPlays(battle, [wish]) }, decision);
  const answer = withCard(defensivePhasersQuestion, view, decision, shots, wish);
  return answer && { answer, reason: 'Play Drain Weapons, to power the phasers against the drones.' };
}
