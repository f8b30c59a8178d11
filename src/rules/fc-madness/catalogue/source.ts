import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_SOURCE = {
  'fc-madness/sequence': [
    'Sequence of play',
    'A turn runs: power, cards, tractor auctions and rotations, released seekers, speed and loading, shield regeneration, 32 impulses, end of turn. An impulse runs: movement, defensive fire, the call for activity, offensive fire, shields, transporters and tractors, launches, emergency deceleration.',
  ],
  'fc-madness/secrecy': [
    'What is secret',
    "Speed and loading are secret until all have chosen. A heavy weapon's firing mode stays secret until it fires, and a card until it is played. Everything else is public.",
  ],
  'fc-madness/me-too': [
    'Me-too declarations',
    'When one player declares, each of the others may join in, and the first may then add more. The step ends when nobody adds anything. Nothing can be withdrawn.',
  ],
  'fc-madness/impulse-chart': [
    'The impulse chart',
    'A turn has 32 impulses. A piece moves one hex on each impulse at which its speed, spread evenly over the turn, completes another hex.',
  ],
  'fc-madness/weapon-delay': [
    'Weapon delay',
    'A weapon is used once a turn, and at least 8 impulses must pass between its use in one turn and in the next.',
  ],
  'fc-madness/end-of-turn': [
    'End of the turn',
    'Leftover energy may charge the phaser capacitor and overload photons. Labs and boarding follow. Only then is the surplus discarded. Repairs and the shield shift come last.',
  ],
  'fc-madness/housekeeping': [
    'Housekeeping',
    'Each engine and reactor box gives a point of energy. Shields, fire control and life support are paid first: 4 for a cruiser.',
  ],
  'fc-madness/no-power': [
    'Without power',
    'A ship that cannot pay housekeeping either keeps its shields, and then can only repair and defend itself with ADDs and its capacitor, or drops its shields and spends its output as it likes.',
  ],
  'fc-madness/phaser-capacitor': [
    'Phaser capacitor',
    "It stores half the energy needed to fire all of the ship's phasers, rounded up, and starts full. Only phasers use it, and they use it first.",
  ],
  'fc-madness/capacitor-shrinks': [
    'A shrinking capacitor',
    'Lost phasers reduce the capacitor at the end of the turn. Energy that no longer fits is lost.',
  ],
  'fc-madness/discretionary-power': [
    'Discretionary power',
    'Energy not spent on speed or loading may be spent on anything during the turn.',
  ],
  'fc-madness/shield-regeneration': [
    'Shield regeneration',
    'Once speeds are known, a ship may restore lost shield boxes for 2 energy each.',
  ],
  'fc-madness/speed-plot': [
    'Choosing speed',
    'Each ship secretly picks a whole speed for the turn and pays its movement cost for each point. All speeds are revealed together.',
  ],
  'fc-madness/acceleration-limit': [
    'Acceleration limit',
    "Speed may rise by 10 or by last turn's speed, whichever is more.",
  ],
  'fc-madness/engine-limit': [
    'Engine limit',
    'A ship goes no faster than its surviving warp boxes could pay for, and 30 at most. Any surviving impulse box adds 1.',
  ],
  'fc-madness/heavy-loading': [
    'Loading heavy weapons',
    'Arming and holding are chosen in secret with the speed, paid for then, and shown when speeds are.',
  ],
  'fc-madness/firing-mode': [
    'Firing modes',
    'A heavy weapon that can fire this turn has its mode chosen in secret with the speed. It need not fire, but can fire only in that mode. Overloads reach 8 hexes and all other direct fire 25.',
  ],
  'fc-madness/proximity': [
    'Proximity photons',
    'They take 2 off the die and do 4 damage. They cannot fire at range 8 or less and take no overload energy.',
  ],
  'fc-madness/overload-pool': [
    'Photon overload energy',
    'It belongs to the ship, up to 4 for each tube that is loading or loaded, and is added on firing or at the end of a turn. Each half point adds 1 damage. What no longer fits is lost.',
  ],
  'fc-madness/overload-hold': [
    'Holding overloads',
    'A ship that holds loaded tubes also pays a quarter of its overload energy, not counting 4 for each tube that completes arming this turn.',
  ],
  'fc-madness/move-order': [
    'Order of movement',
    'The slowest ship moves first. On a tie the worse turn category goes first, then the higher movement cost, then the player with fewer cards. Enemies still tied move secretly and at once. Shuttles move after ships, and seekers last.',
  ],
  'fc-madness/turn-mode': [
    'Turn mode',
    'A ship must enter a number of hexes, set by its speed and turn category, between turns of one hexside. The count carries into the next turn; a stop zeroes it.',
  ],
  'fc-madness/activity-call': [
    'The call for activity',
    'Players are asked whether they act, starting with the one whose best-supplied ship has most energy. If all say no the next impulse begins. If one says yes, all may act.',
  ],
  'fc-madness/defensive-fire': [
    'Defensive fire',
    'A ship reached by seekers may use ADDs, then phasers as at range 1, then tractors at 1 energy each. The survivors strike; those on one shield make one volley.',
  ],
  'fc-madness/range-one-phasers': [
    'One chance at range 1',
    "A ship that fired phasers at a seeker from range 1 cannot fire phasers at it in the next impulse's defensive fire.",
  ],
  'fc-madness/split-shield': [
    'Split shields',
    'When fire comes exactly along the boundary between two shields, the defender chooses which is struck.',
  ],
  'fc-madness/no-leak': ['No leaks', 'No damage passes a shield that still has boxes.'],
  'fc-madness/reinforcement': [
    'Reinforcement',
    'After the dice are rolled, a point of energy cancels a point of damage, up to the number of working batteries for each volley. A shield with no boxes cannot be reinforced.',
  ],
  'fc-madness/damage-allocation': [
    'The damage chart',
    'Each internal point rolls two dice and takes the first result in that row for which the ship has a box. Starred results count once a volley. The owner picks among boxes that qualify. A frame hit with no frame left destroys the ship.',
  ],
  'fc-madness/ignored-hits': [
    'Results that are skipped',
    'Sensor, scanner and damage control results absorb nothing. On row 12 hull comes before probe.',
  ],
  'fc-madness/last-box': [
    'Saving the last box',
    'When exactly one box could take a hit, the owner may lose a frame box instead.',
  ],
  'fc-madness/no-friendly-interference': [
    'No fire on friends',
    'A ship cannot fire at its own side, unless it carries a Legendary Weapons Officer.',
  ],
  'fc-madness/reverse': [
    'Reverse',
    'Going astern costs double. Changing direction takes no braking energy, but last turn’s speed then counts as 0.',
  ],
  'fc-madness/deceleration': [
    'Deceleration',
    'A ship may pay one movement cost to cancel a move that is due, turning first if it may. The hex counts toward turn mode, and the order of movement does not change.',
  ],
  'fc-madness/tactical-maneuver': [
    'Tactical maneuvers',
    'Once a turn a ship at speed 0 may turn one hexside for 1 energy, after the ships have moved and not on an impulse in which it moves.',
  ],
  'fc-madness/emergency-deceleration': [
    'Emergency deceleration',
    'On an impulse divisible by 4 a ship may stop for the rest of the turn. Half of its unspent movement energy, rounded down, can then reinforce shields.',
  ],
  'fc-madness/bluff-penalty': [
    'Bluff penalty',
    'A player who calls for activity and then does nothing pays one movement cost from a ship of their choice. If none can pay, an opponent picks one to pay next turn.',
  ],
  'fc-madness/splash': [
    'Splash',
    'Other ships in the hex of a volley’s target take the square root of its damage, rounded down. Ships next to it take half of that, rounded up. The firer suffers only at range 0.',
  ],
  'fc-madness/interference': [
    'Fire control interference',
    'For four impulses, each weapon fired at a ship from effective range adds 1 to the die of one weapon of each later attacker, who chooses which.',
  ],
  'fc-madness/interference-simultaneous': [
    'Interference in one exchange',
    'Ships that fire at one target together interfere with each other, but each ignores one of the others. It takes three to matter.',
  ],
  'fc-madness/effective-range': [
    'Effective range',
    'A weapon interferes if it would average at least 1 damage: a heavy weapon always, a phaser-1 to range 15, a phaser-2 to 8, a phaser-3 to 3.',
  ],
  'fc-madness/tractor-auction': [
    'Tractor auctions',
    'The holder bids tractor and the captive negative tractor, in turn, until one stops. A tie frees the captive. All that is bid is spent, and negative tractor lasts the turn. A link needs a fresh bid each turn.',
  ],
  'fc-madness/tractor-rotation': [
    'Tractor rotations',
    'At the start of a turn the holder may move whichever ship is cheaper to move, or else its captive, by one hex. The range may not grow and neither ship turns.',
  ],
  'fc-madness/tractor-range': [
    'Tractor range',
    'A point of tractor costs 1 energy out to range 1, 2 at range 2 and 3 at range 3.',
  ],
  'fc-madness/tractor-movement': [
    'Linked movement',
    'Each linked ship goes at its own movement energy divided by the two movement costs together, and drags the other with it.',
  ],
  'fc-madness/shuttle-launch': [
    'Launching shuttles',
    'On an impulse divisible by 4 a ship may launch one shuttle and land one.',
  ],
  'fc-madness/add-assist': [
    'ADD assistance',
    'When drones reach a ship, its friends within 3 hexes may fire their ADDs at them too.',
  ],
  'fc-madness/mixed-rack': [
    'Mixed racks',
    'Each of a mixed rack’s four spaces holds a drone or two ADD rounds. The mix is chosen with the first turn’s plot, is public, and may change whenever the rack is reloaded.',
  ],
  'fc-madness/held-seeker-rotation': [
    'Keeping a held seeker',
    'At the start of a turn each held seeker costs 1 energy to keep, and may be moved one shield either way.',
  ],
  'fc-madness/released-seekers': [
    'Released seekers',
    'A seeker let go by a tractor may be fired on with phasers, never ADDs, and then strikes. At the start of a turn this counts as impulse 1 for the weapon delay.',
  ],
  'fc-madness/launch': ['Launching', 'Seekers may be launched on any impulse, after fire.'],
  'fc-madness/drone-speed': ['Drone speed', 'Drones move at speed 20.'],
} as const satisfies RuleTexts;
