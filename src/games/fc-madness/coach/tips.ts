import { expectation } from '#engine/odds';
import type { Tip } from '#kit/coaching';
import { designOf, nearestEnemy, shipsAt } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { nextVolley } from '#rules/fc-madness/damage/volleys';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { covers } from '#rules/fc-madness/fire/arcs';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import { shieldName, shieldsToward, sightingOf } from '#rules/fc-madness/fire/sighting';
import { turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { braceQuestion } from '#rules/fc-madness/questions/brace';
import { threatsTo } from '#rules/fc-madness/seekers/defensive-fire';
import type { Ship } from '#rules/fc-madness/state';
import type { FcDecision, FcView } from '#rules/fc-madness/types';
import { sum } from '#support/lists';
import { counted, listed } from '#support/words';
import { defaultShots } from '../choosing-activity';
import { declaredOdds } from '../odds';
import type { ActivityDecision } from '../standing-orders';
import { planFire, planTurn } from './plans';

/** The learner's ship and its enemy. */
interface Duel {
  view: FcView;
  ship: Ship;
  foe: Ship;
  range: number;
}

const isAhead = (ship: Ship, foe: Ship) => covers(['FA'], sightingOf(ship, foe).bearing);

const comingRound = ({ name }: Ship, mode: number) =>
  `Photons fire only into the FA arc. At this speed ${name} must go ${counted(mode, 'hex', 'hexes')} between turns, which is its turn mode, so it comes round in a wide curve. The course that you are given is the shortest legal one.`;

function plotTip({ view, ship, foe, range }: Duel): Tip {
  const { plot, isArmed, shot } = planTurn(view, ship, foe);
  const energy = makeEnergyText(ship.energy);
  if (!isArmed) {
    return {
      topic: 'Reloading',
      explanation: `A photon takes two turns to arm, so ${ship.name} has only phasers this turn. Energy that is spare at the turn’s end is stored to overload them.`,
      advice: `Leave the tubes on Arm, choose speed ${plot.speed} and seal it.`,
    };
  }
  if (!isAhead(ship, foe)) {
    return {
      topic: 'Coming round',
      explanation: comingRound(ship, turnModeOf(view.open, ship, plot.speed)),
      advice: `${foe.name} is not ahead, where your photons bear. Choose speed ${plot.speed} and Overload, pick a hex near it on the map to come round, then seal your speed.`,
    };
  }
  if (!shot) {
    return {
      topic: 'Speed and loading',
      explanation: `You command ${ship.name}, and win by hurting ${foe.name} more than it hurts you. The six numbers round a ship are its shields. A turn has 32 impulses, shown on the strip at the top. Your ${energy} energy must pay for both speed and weapons. Photons hit hardest when overloaded, but then reach only ${OVERLOAD_RANGE} hexes.`,
      advice: `${foe.name} is ${counted(range, 'hex', 'hexes')} off, with no good shot in sight this turn. Choose speed ${plot.speed} and Overload, then seal it, and let it come to you.`,
    };
  }
  return {
    topic: 'Timing a volley',
    explanation: `Each weapon fires once a turn, so the game is in choosing when. Press any number on the strip to see that impulse: ghosts show where both ships will be, and the graph what each could do. The very heaviest shot is a gamble, since ${foe.name} may turn away first.`,
    advice: `Choose speed ${plot.speed} and Overload. Press ${shot.impulse} on the strip: the range will be ${shot.range}, for about ${Math.round(shot.give)} damage. Press Stop me on ${shot.impulse}, then seal your speed.`,
  };
}

function moveTip({ view, ship, foe, range }: Duel): Tip {
  return isAhead(ship, foe)
    ? {
        topic: 'Moving',
        explanation: `At speed ${ship.speed}, ${ship.name} moves one hex on each impulse that has its mark on the strip. Give it a course, and it flies on by itself until there is something to decide. Point at a hex to see the damage that you could give and take there.`,
        advice: `${foe.name} is ahead at range ${range}, where your photons bear. Go straight on.`,
      }
    : {
        topic: 'Coming round',
        explanation: comingRound(ship, turnModeOf(view.open, ship)),
        advice: `${foe.name} is not ahead. Pick a hex near it on the map to come round.`,
      };
}

function fireTip({ view, ship, foe }: Duel, decision: ActivityDecision): Tip {
  const { now, shot } = planFire(view, ship, foe);
  const incoming = expectation(declaredOdds(view.open, foe, ship));
  const reply = incoming > 0 ? `${foe.name} is firing for about ${Math.round(incoming)}. ` : '';
  // The panel lights no weapon that would be wasted, and then has no Fire to press.
  if (now && shot === now && defaultShots(view, decision).length > 0) {
    const [shield] = shieldsToward(foe, ship);
    return {
      topic: 'Firing',
      explanation: `All that you fire now is one volley, on the shield that faces you: #${shield + 1}, which has ${shieldStrength(foe, shield)} boxes. Only what is left over gets inside, so one big volley beats two small ones. The lit weapons will fire.`,
      advice: `${reply}At range ${now.range} you would do about ${Math.round(now.give)}, with little to gain by waiting on this course. Press Fire.`,
    };
  }
  const worth =
    now && now.give >= 1 ? `A full volley now would do about ${Math.round(now.give)}` : 'You have no real shot now';
  const later =
    shot && shot !== now
      ? `On impulse ${shot.impulse}, at range ${shot.range}, you would do about ${Math.round(shot.give)}`
      : 'No good one is in sight this turn';
  return {
    topic: incoming > 0 ? 'Under fire' : 'Holding fire',
    explanation:
      incoming > 0
        ? 'When one ship fires, the other may answer “me too”, and all the dice are rolled together. You need not: weapons that you keep can fire later in the turn, from closer.'
        : 'You are asked as the range falls, and whenever the enemy acts. A weapon fired now is spent for the turn, and nearly all of them do more from closer.',
    advice: `${reply}${worth}. ${later}. Hold fire.`,
  };
}

function braceTip(view: FcView, ship: Ship, decision: Extract<FcDecision, { kind: 'brace' }>): Tip {
  const { damage } = nextVolley(view.open);
  const { shield, reinforcement } = braceQuestion.suggest(view, decision);
  const boxes = shieldStrength(ship, shield);
  const more = view.open.houseRules.secondReinforcement ? ', and as many again cost 2 each' : '';
  const outcome = damage > boxes ? `so ${damage - boxes} would get inside` : 'so it holds';
  return {
    topic: 'Taking a hit',
    explanation: `Each point of damage takes a box from the shield that it strikes, and only the rest gets inside. You may reinforce: a point of energy stops a point, up to your ${ship.boxes.battery} batteries${more}. That energy is then gone from your own volley.`,
    advice: `${damage} damage strikes shield ${shieldName(shield)}, which has ${boxes}, ${outcome}. ${reinforcement > 0 ? `Reinforce by ${reinforcement}.` : 'Take it.'}`,
  };
}

function defenceTip({ view, ship }: Duel, kind: FcDecision['kind']): Tip {
  const { warhead, toughness } = view.open.tables.drone;
  const arrived = counted(threatsTo(view.open, ship.id).length, 'drone has', 'drones have');
  return kind === 'defensive-tractors'
    ? {
        topic: 'Holding a drone',
        explanation:
          'A tractor is the last defence. It holds a drone harmless for 1 energy a turn, until you shoot it.',
        advice: `${arrived} got through. Hold what you can.`,
      }
    : {
        topic: 'Stopping a drone',
        explanation: `A drone does ${warhead} unless it is stopped as it arrives. It is one kind of seeker. Your ADD tries first, then any phasers that have not fired this turn. ${toughness} damage kills it.`,
        advice: `${arrived} reached ${ship.name}. Fire what is chosen for you.`,
      };
}

function upkeepTip({ view, ship }: Duel, kind: FcDecision['kind']): Tip | undefined {
  const design = designOf(view.open, ship);
  const worn = ship.shields.flatMap((boxes, index) => (boxes < (design.shields[index] ?? 0) ? `#${index + 1}` : []));
  const lost = sum(Object.values(design.boxes)) - sum(Object.values(ship.boxes));
  const tips: Partial<Record<FcDecision['kind'], Tip>> = {
    regenerate: {
      topic: 'Mending shields',
      explanation:
        'A lost shield box can be bought back for 2 energy, out of what you have left for this turn’s fight.',
      advice: `You have lost boxes from ${listed(worn)}, but your ${makeEnergyText(ship.energy)} energy does more in your weapons. Press Not this turn.`,
    },
    repair: {
      topic: 'Repairs',
      explanation:
        'Each turn ends with free repair points for what was hit inside. A few shield boxes may also shift to a weaker neighbour.',
      advice:
        lost > 0
          ? `${ship.name} lacks ${counted(lost, 'box', 'boxes')}. The best repairs are chosen for you.`
          : 'No box inside is lost, so take what is offered.',
    },
    'held-seekers': {
      topic: 'A held drone',
      explanation: 'Keeping it costs 1 energy. If you let it go, your phasers get one chance before it strikes.',
      advice: `You have ${makeEnergyText(ship.energy)} energy. Take the choice that is offered.`,
    },
    'pick-box': {
      topic: 'Damage inside',
      explanation: 'Dice pick the kind of box that each point destroys, and you pick which one of that kind.',
      advice: 'The one that matters least is offered first.',
    },
    launch: {
      topic: 'Launches',
      explanation:
        'Drones and shuttles are launched after fire. Drones chase you, and you get to shoot them as they arrive.',
      advice: `${ship.name} has no drones of its own. Press Launch nothing.`,
    },
    'store-energy': {
      topic: 'Spare energy',
      explanation: 'What is not stored in the capacitor, the overloads or the batteries is lost when the turn ends.',
      advice: `Store all ${makeEnergyText(ship.energy)} if you can.`,
    },
    'no-power': {
      topic: 'Out of power',
      explanation:
        'The engines no longer pay for housekeeping, so the ship can have its shields or its weapons, but not both.',
      advice: 'Keep the shields, and hope to repair.',
    },
  };
  return tips[kind];
}

export function tipOn(view: FcView, decision: FcDecision): Tip | undefined {
  const [ship] = shipsAt(view.open, decision.seat);
  // Fire is simultaneous, so a volley may come from an enemy that is already destroyed.
  if (ship && decision.kind === 'brace') return braceTip(view, ship, decision);
  const foe = ship && nearestEnemy(view.open, ship);
  if (!foe) return undefined;
  const duel = { view, ship, foe, range: sightingOf(ship, foe).range };
  switch (decision.kind) {
    case 'plot':
      return plotTip(duel);
    case 'move':
      return moveTip(duel);
    case 'call':
    case 'fire':
      return fireTip(duel, decision);
    case 'anti-drones':
    case 'defensive-phasers':
    case 'defensive-tractors':
      return defenceTip(duel, decision.kind);
    default:
      return upkeepTip(duel, decision.kind);
  }
}
