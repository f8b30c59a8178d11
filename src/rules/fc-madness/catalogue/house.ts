import type { RuleTexts } from '#engine/catalogue';

export const HOUSE_RULES = {
  'fc-madness/zero-energy-turn': [
    'Zero-energy turn',
    'A ship that keeps its shields without paying housekeeping may declare a turn of one hexside, which it makes at the very end of the turn.',
  ],
  'fc-madness/second-reinforcement': [
    'Second reinforcement',
    'Beyond the first round, a ship may cancel as many points of a volley again, at 2 energy each.',
  ],
  'fc-madness/damcon-hits': [
    'Damage control hits',
    'Damage control results on the chart count, each lowering the rating by 1, and on row 2 hull comes first. Only a Damage Control card, just before repairs, restores one.',
  ],
  'fc-madness/plasma-modes': [
    'Plasma modes',
    'A torpedo may be a bolt: direct fire for half its warhead. On the turn it is finished, an R, S or G may instead envelop, with a double warhead shared among six shields, or split into type Fs at different targets. Those two pay the last turn of arming again, at launch.',
  ],
  'fc-madness/rolling-delay': [
    'Rolling delay',
    'Instead of finishing a plasma torpedo, a ship may pay for the second turn of arming again. The torpedo cannot be launched, and stays one turn short of finished.',
  ],
  'fc-madness/tractor-smoothing': [
    'Smooth towing',
    'When both linked ships move on one impulse, opposite moves cancel. If the pair would go two hexes, the smaller ship’s move waits for an impulse on which the pair is still.',
  ],
  'fc-madness/interference-scope': [
    'How interference falls',
    'Penalties are not used up. They fall on the same ship’s later fire too, and are spread evenly when they outnumber its weapons. A ship always ignores the worst of those firing with it.',
  ],
  'fc-madness/cloak': [
    'Cloaks',
    'A cloak is paid for each turn and fades over 5 impulses, each adding 1 to the range. Once hidden, the range counts double plus 5, a second die leaves a hit whole on 1 or 2, half on 3 or 4 and a quarter on 5 or 6, and seekers lose the ship. It uses no weapon, tractor or transporter until it is fully back.',
  ],
  'fc-madness/fc-cloak': [
    'The FC cloak',
    'A cloak instead fades over 4 impulses at +2 range, then gives +4 range and half damage. It fails above speed 16, and is paid for the impulses left in the turn, 16 at least.',
  ],
  'fc-madness/erratic': [
    'Erratic maneuvers',
    'For six movement costs a turn, attackers add 2 to the die, and the ship uses no weapon, tractor or transporter. They begin after fire, once a turn, and last at least 8 impulses.',
  ],
  'fc-madness/tractor-rulings': [
    'Rulings on tractors',
    'A ship is in one link at most and does not resist a friend. Bases and manned shuttles cannot be held. A linked ship cannot accelerate, cloak or maneuver erratically. One held by an enemy of a larger size class fires at no other ship.',
  ],
  'fc-madness/marine-rulings': [
    'Rulings on marines',
    'A prize loses its cards and cannot use its weapons. A crew fights the strongest of several boarding parties. A dropped shield rises by itself after 8 impulses.',
  ],
  'fc-madness/shuttle-rulings': [
    'Rulings on shuttles',
    'A manned shuttle may hover for nothing, scores no points, and neither causes nor suffers splash. An armed suicide shuttle is held for nothing, and counts against guidance once launched.',
  ],
  'fc-madness/card-rulings': [
    'Rulings on cards',
    'Everyone knows how many cards a ship holds. A card for another side is offered at the start of an impulse; if accepted, its new owner may play it until the impulse ends. Frame hits that a card lets a ship ignore are also good until the impulse ends.',
  ],
  'fc-madness/sealed-orders': [
    'Orders and sealed modes',
    'An order to fire or launch is carried out as far as the sealed modes allow, and is never refused because of them. A weapon whose mode does not suit the order holds its shot and keeps it. Phasers are paid for first, then the other weapons in the order given, and photons take what overload energy is left. A launcher that is not a shotgun launches at its first target. A card that is left with no use stays in the hand. Cards are chosen with the hand in sight.',
  ],
  'fc-madness/unconfirmed-numbers': [
    'Unconfirmed numbers',
    'These are believed to match the base game but were not confirmed: direct fire ends at range 25, with no minimum range or feedback; the last disruptor band; the ADD’s hit number and rounds; guidance to 25 hexes; turn mode 0 at speed 1; batteries starting full; phasers and tractors in defensive fire; center hull taking forward or aft hits; the 8 impulses of a destroyed launcher and of a breakdown’s silence; the landing rate; dust; a ship with no breakdown rating being safe once and then failing on 4 or more.',
  ],
  'fc-madness/drone-rulings': [
    'Rulings on drones',
    'A drone is lost with its target, with its guiding ship, or on leaving the map. It makes its high energy turn only when every other move would open the range. One launched in its target’s hex arrives at once and strikes next impulse. Only the ship that holds a drone can fire at it. A repair point reloads one drone, in a rack that did not launch this turn, or two ADD rounds.',
  ],
  'fc-madness/damage-rulings': [
    'Rulings on damage',
    'A destroyed weapon loses what it held. Idle tractors are lost before busy ones. Frame and armor cannot be repaired. A photon set to overload may fire with no extra energy. Against an enveloping torpedo one shield may be reinforced.',
  ],
  'fc-madness/own-weapons': [
    'An owner’s weapons',
    'A weapon that the scenario or the workshop adds is armed and fired as its table says. In all else it is a phaser or a heavy weapon like any other.',
  ],
  'fc-madness/weapon-rulings': [
    'Rulings on the other fleets’ weapons',
    'These are recalled or chosen, not confirmed. The extra energy of an overload is paid on firing, which keeps the mode secret. A hellbore’s shares are tenths, and the weakest shield is judged as it is fired. A hellbore or a pulse splashes once, by its whole damage. A fusion beam is paid for on firing, and a suicide overload harms its ship. A PPD always fires its whole run, of six pulses if overloaded; for interference the run is one shot, made with its first pulse.',
  ],
  'fc-madness/system-rulings': [
    'Rulings on the other fleets’ systems',
    'These are recalled or chosen, not confirmed. ESGs start full, may be drained by a card, and cause no splash or interference. A base’s rates of rotation, and the 1 that stealth adds, are recalled. Fighters launch and land at the shuttles’ rate, are rearmed and mended for nothing in 32 impulses, and are counted in their carrier’s points. A bay loses its shuttles before its fighters. Doubling comes after housekeeping and cannot pay for it, and the box that it costs scores nothing for the enemy.',
  ],
  'fc-madness/referee': [
    'The referee',
    'A referee may move or remove a piece, hand it to another seat of its side, or set a number on its sheet. An added ship arrives whole and stopped, with its power for the turn. A ship that has sealed a plot or a move is asked again after any change that could bear on it, whatever it sealed. The card that it drew stands.',
  ],
} as const satisfies RuleTexts;
