import type { RuleTexts } from '#engine/catalogue';

/** Like the rest of the source's rules, but many enough for a page of their own. */
export const CARD_RULES = {
  'fc-madness/card-draw': [
    'Command cards',
    'Each turn a ship may discard any of its cards, then picks one of the six sorts. It holds two at most. Which they are is secret until they are played.',
  ],
  'fc-madness/card-control-boxes': [
    'Cards and control boxes',
    'A ship with no control boxes keeps its cards, but draws none and gains nothing from any.',
  ],
  'fc-madness/card-captured': [
    'Cards on a prize',
    'A captured ship draws only with a Legendary Major of Marines aboard.',
  ],
  'fc-madness/command-ship': [
    'Command ships',
    'While it has a bridge or flag bridge, a command ship may play its cards on a friend that is cheaper to move, on one as cheap and worth fewer points, or on a freighter or auxiliary.',
  ],
  'fc-madness/card-drain-capacitor': [
    'Drain Weapons: the capacitor',
    'All the energy in the phaser capacitor becomes discretionary power. Play it with any use of energy, housekeeping included. The ship must spend some discretionary power at once; stored overloads do not count.',
  ],
  'fc-madness/card-drain-heavy': [
    'Drain Weapons: heavy weapons',
    'Empty any armed weapons and take any overload energy. It pays holding costs in full, and half of the rest becomes discretionary power. The ship must then spend energy or fire.',
  ],
  'fc-madness/card-repairs': [
    'Damage Control: repairs',
    'Repair with twice the rating: just after any damage, even to a shield alone, in the repair phase or just after it. A weapon mended at once keeps all that it held. After the repair phase, a rack that fired or was destroyed this turn can be reloaded.',
  ],
  'fc-madness/card-ignore-excess': [
    'Damage Control: hold together',
    'A ship about to be destroyed ignores one frame hit for each point of its rating.',
  ],
  'fc-madness/card-destroyed-launcher': [
    'Damage Control: a wrecked launcher',
    'Plasma left in a destroyed launcher is used as if the launcher were whole, in its sealed mode.',
  ],
  'fc-madness/card-shield-shift': [
    'Damage Control: shield shift',
    'Before a volley lands, in the repair phase or against a transporter: shift up to five shield boxes, and repair any number at 2 energy each. A mended shield can be reinforced, and a blocked transporter is not spent.',
  ],
  'fc-madness/card-sharp-turn': [
    'Helm: sharp turn',
    'For this move, use the turn mode of half the speed, and in any case one less than usual.',
  ],
  'fc-madness/card-sideslip': ['Helm: free sideslip', 'Sideslip even though the last move was one.'],
  'fc-madness/card-het': [
    'Helm: steady the turn',
    'Take 3 off a breakdown roll after seeing it. A ship with no breakdown rating simply does not break down.',
  ],
  'fc-madness/card-extra-tac': [
    'Helm: extra tactical maneuver',
    'A ship that has made its tactical maneuver makes another, on a later impulse.',
  ],
  'fc-madness/card-acceleration': [
    'Engines: acceleration',
    'For the rest of the turn the ship may pay one movement cost to move on an impulse that is not its own, then not again in that block of four impulses or the next. Its speed counts 4 higher for next turn’s limit.',
  ],
  'fc-madness/card-ignore-limit': [
    'Engines: no acceleration limit',
    'Played as speeds are revealed. Only the engines limit this turn’s speed.',
  ],
  'fc-madness/card-reduce-speed': [
    'Engines: reduce speed',
    'On an impulse divisible by 4, slow by 4 or 8 and regain the energy of the hexes lost, which must be some. A move that this would bring forward is skipped and not refunded.',
  ],
  'fc-madness/card-full-reinforcement': [
    'Engines: full reinforcement',
    'An emergency deceleration frees all of the unspent movement energy instead of half.',
  ],
  'fc-madness/card-move-priority': [
    'Engines: move last',
    'The ship moves after all others and after tactical maneuvers. Several such ships keep their usual order.',
  ],
  'fc-madness/card-adjust-range': [
    'Fire Control: adjust the range',
    'In offensive or defensive fire, the ship counts the range up to 2 hexes shorter or longer on this impulse. No weapon moves more than one bracket, or fires where it could not have.',
  ],
  'fc-madness/card-ignore-orders': [
    'Fire Control: change modes',
    'On this impulse the ship’s heavy weapons use whatever modes you now name.',
  ],
  'fc-madness/card-lend': [
    'Leadership: lend a card',
    'Play any ship’s card on any other ship, whoever commands and whatever control boxes are left. If another side’s ship refuses it, both cards are lost.',
  ],
  'fc-madness/card-marines': [
    'Leadership: marines',
    'Your squads on this ship, or on one that it boarded this turn, count half again, rounded up, when inflicting casualties.',
  ],
  'fc-madness/card-transport': [
    'Leadership: transport',
    'One transport carries half again as many squads, rounded up. A raid so sends a second squad at its box.',
  ],
} as const satisfies RuleTexts;
