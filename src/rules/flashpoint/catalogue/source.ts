import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_SOURCE = {
  'flashpoint/arrival': [
    'Arrival',
    'Whoever comes to a battle, friend or foe, comes out of hyperspace in deep space, X.',
  ],
  'flashpoint/comscan': [
    'ComScan',
    'A battle opens with a sweep by one attacking unit. It shows where every defending ship is, and what troops hold the surface.',
  ],
  'flashpoint/fog-of-war': [
    'Fog of war',
    'Everyone knows a planet’s facilities and where each jump is bound. The defenders’ grids and garrison are secret until the ComScan.',
  ],
  'flashpoint/home-grids': ['Home grids', 'The defender sets up in H1, H2 and H3. Anything not given a grid is in H2.'],
  'flashpoint/contested': ['A contested system', 'The system counts as contested from the defender’s first turn.'],
  'flashpoint/reinforcements': [
    'Reinforcements',
    'In a contested system a player may call for help from their second turn on. Those called, and third parties, come in no sooner than the third.',
  ],
  'flashpoint/turn-order': [
    'Order of play',
    'The attacker plays, then the defender, then third parties, and the defender’s reinforcements last. Each new round restores every unit’s AP.',
  ],
  'flashpoint/hyperspace': [
    'Hyperspace',
    'A jump takes no time, but it costs AP: a force that has just arrived is 3 short on each heavy ship, and 1 short on each light ship, fighter and auxiliary.',
  ],
  'flashpoint/hyperspace-cooldown': [
    'Cooling down',
    'A jump restores no AP. They return with the next round in a contested system, and after a day anywhere else.',
  ],
  'flashpoint/deep-space': [
    'Deep space',
    'Nothing in X attacks or is attacked. X touches every A grid, and a ship comes out of it on whichever heading it likes.',
  ],
  'flashpoint/no-slingshot': ['No slingshot', 'A unit that flies into X stays there for the rest of the turn.'],
  'flashpoint/interdictor': [
    'Gravity fields',
    'An interdictor’s field has no effect in X. Its cost and reach are ours: see the house rule on action costs.',
  ],
  'flashpoint/conquest': [
    'Conquest',
    'Units in X are out of the fight, so a system can be taken while they are still there.',
  ],
  'flashpoint/ucr': [
    'Universal Combat Rating',
    'Raw damage is multiplied by the attacker’s UCR over the target’s, never by more than 1, and rounded down.',
  ],
  'flashpoint/damage-layers': [
    'Shield, armor, hull',
    'Damage empties the raised shield bank, spills into armor, and then into the hull.',
  ],
  'flashpoint/weapon-order': [
    'Order of weapons',
    'Warheads land first, then lasers, then turbolasers, and ions last. That holds for all that one post fires at a target, in whatever order the attacks are given: a line that comes after ions takes their place on the shield, and they go on to the systems.',
  ],
  'flashpoint/shield-banks': [
    'Shield banks',
    'A ship has one bank up. It may raise another only once that one is empty.',
  ],
  'flashpoint/critical': [
    'Critical',
    'A capital ship with no armor cannot move. It still fires, launches and recovers.',
  ],
  'flashpoint/leave-critical': [
    'Under way again',
    'A critical ship moves again once its hull is whole and it has at least 1 armor.',
  ],
  'flashpoint/explodes': [
    'Destruction',
    'A unit with no hull is gone at once, with no parting shot and no damage control.',
  ],
  'flashpoint/ion': [
    'Ion damage',
    'Ions empty the raised shield bank, then drain systems. They leave armor and hull alone.',
  ],
  'flashpoint/disabled': [
    'Disabled',
    'A ship with no systems cannot move or fire until all of them are repaired. It still launches and recovers.',
  ],
  'flashpoint/repair': [
    'Daily repair',
    'Each day after a battle, a capital ship regains as many points of shields, armor, systems and hull as it has AP.',
  ],
  'flashpoint/squadron': [
    'Squadrons',
    'A squadron or group is one unit with one pool of durability: twelve craft of 1.5 make 18. It fights at full strength until the pool is gone.',
  ],
  'flashpoint/warheads': [
    'Warheads',
    'Small craft fire their warheads once, and get more only aboard their mothership. Nothing intercepts a warhead.',
  ],
  'flashpoint/recall': ['Recall', 'Small craft that are recovered cannot launch again before the next turn.'],
  'flashpoint/fleet-escort': [
    'Fleet escorts',
    'A force may have two independent fighter or auxiliary units for each capital ship. They cannot reload during a battle.',
  ],
  'flashpoint/attack-run': ['Attack runs', 'For 2 AP, small craft attack one target, with their warheads or without.'],
  'flashpoint/patrol': [
    'Combat Space Patrol',
    'Small craft on patrol guard one grid and intercept enemy small craft that enter it. Each patrol must be engaged by one unit before small craft can attack the capital ships that it guards.',
  ],
  'flashpoint/patrol-or-attack': ['Patrol or attack', 'In one turn a unit may attack or go on patrol, but not both.'],
  'flashpoint/dogfight': [
    'Dogfights',
    'A unit that has engaged a patrol is held until that patrol is called off or destroyed.',
  ],
  'flashpoint/ranged-warheads': [
    'Warheads at a patrol',
    'Warheads fired from another grid can hit a patrol, but do not engage it.',
  ],
  'flashpoint/tractor': [
    'Tractor beams',
    'Locking a disabled capital ship costs 2 AP, and 2 more in each later turn. It is drawn into the tug’s grid and goes wherever the tug does, through hyperspace too.',
  ],
  'flashpoint/break-lock': [
    'Breaking a lock',
    'A ship whose systems are whole again gets out of a lock only if it has a tractor beam itself.',
  ],
  'flashpoint/boarding': [
    'Boarding',
    'Auxiliaries put troops aboard a ship that is disabled and locked. All its ground units resist, and so does its crew: infantry of UCR 10, with attack and durability of ten times the ship’s AP.',
  ],
  'flashpoint/deflag': [
    'Deflagging',
    'When its troops and crew are dead, a ship changes sides, even if it has broken the lock by then.',
  ],
  'flashpoint/bombardment': [
    'Bombardment',
    'Heavy ships with turbolasers and warheads, and fighters in H2, may attack facilities. A facility has UCR 1 and durability 200, and once destroyed is never rebuilt.',
  ],
  'flashpoint/protected-facilities': [
    'Protected facilities',
    'The planetary shield and the underground network cannot be destroyed from above. Ground units can destroy any facility.',
  ],
  'flashpoint/air-to-ground': ['Air to ground', 'An attack run can hit vehicles, but never infantry.'],
  'flashpoint/capital-landing': [
    'Landing a ship',
    'Light ships can land; of the heavy ones, only the dreadnought. On the ground a ship has no shields or weapons, can be bombarded, and can be boarded by troops. Its crew stays aboard.',
  ],
  'flashpoint/auxiliary-landing': [
    'Landing an auxiliary',
    'An auxiliary in H2 lands for 1 AP and takes off for 1 AP, apart from any other move.',
  ],
} as const satisfies RuleTexts;
