import type { Glossary } from '#kit/glossary';

export const GLOSSARY: Glossary = {
  'FA|FA arc': 'The firing arc of 120° ahead.',
  'FX|FX arc': 'The firing arc of 240° ahead and to both sides.',
  'RA|RA arc': 'The firing arc of 120° astern.',
  'RX|RX arc': 'The firing arc of 240° astern and to both sides.',
  'FH|FP|FH arc|FP arc': 'The firing arc of the whole forward half.',
  'RH|RH arc|AP arc': 'The firing arc of the whole rear half.',
  'LS|LS arc': 'The firing arc of the whole left side.',
  'RS|RS arc': 'The firing arc of the whole right side.',
  'LF|LF arc': 'The firing arc of 60° ahead on the left.',
  'RF|RF arc': 'The firing arc of 60° ahead on the right.',
  'L arc': 'The firing arc of 60° on the left beam.',
  'R arc': 'The firing arc of 60° on the right beam.',
  'LR|LR arc': 'The firing arc of 60° astern on the left.',
  'RR|RR arc': 'The firing arc of 60° astern on the right.',
  'LP|LP arc': 'The firing arc of 180° centred 60° left of the bow.',
  'RP|RP arc': 'The firing arc of 180° centred 60° right of the bow.',
  'LPR arc': 'The firing arc of 180° centred 120° left of the bow.',
  'RPR arc': 'The firing arc of 180° centred 120° right of the bow.',
  'row arc': 'The single row of hexes that runs straight out through the shield of that number.',
  'degrees arc': 'Degrees clockwise from the bow, both edges included.',
  '360 arc': 'It fires in every direction.',

  impulse: 'One of the 32 steps of a turn. On each, some pieces move a hex, and then anyone may fire.',
  speed: 'Hexes moved in a whole turn. It is paid for in energy when the turn begins.',
  seal: 'Gives these orders in secret. Speeds are shown once everyone has sealed theirs, but firing modes are not.',
  'turn mode|Turn AA|Turn A|Turn B|Turn C|Turn D|Turn E|Turn F':
    'The hexes that a ship must enter between turns. It grows with speed, and is least in category AA and most in F.',
  'slip|sideslip': 'A move into the hex ahead on the left or right, without turning. A ship cannot slip twice running.',
  'give and take': 'The mean damage that the ship could do from there, and that the enemy could do to it.',
  bear: 'A weapon bears on whatever is inside its firing arc.',
  'hex and facing':
    'The hex’s column and row, as numbered on the map’s edges, then the facing: A is up, and B to F run clockwise.',
  decelerate: 'Spends energy to stay in this hex on one impulse when the ship would move.',
  'high energy turn': 'Faces any way at once, for five movement costs and a risk of breakdown.',
  'breakdown|broken down':
    'A failed high energy turn: the ship tumbles, stops, cannot fire for a while and takes damage.',
  erratic: 'Jinking that adds 2 to the die of all fire at the ship. It cannot use its own weapons meanwhile.',
  'cloak|cloaked': 'Makes the ship seem further off and shakes off seekers. It cannot fire while cloaked.',

  energy:
    'What engines and reactors make each turn, and batteries kept from the last. What speed and loading leave pays for everything else.',
  housekeeping: 'The energy for shields, fire control and life support, which is paid first each turn.',
  upkeep: 'The energy that keeps a cloak, erratic maneuvers, a suicide shuttle or a delayed torpedo going.',
  capacitor: 'Stored energy that only phasers can use. They draw on it before the ship’s other energy.',
  reserve:
    'Energy that you mean to keep for shields, tractors and drones. It binds you to nothing: you are only warned.',
  spare: 'What is unspent at the turn’s end can fill the batteries, the capacitor and the overloads. The rest is lost.',
  'loading|arming':
    'Photons take two turns of energy before they can fire, and plasma three. An unpaid tube is emptied.',

  tube: 'The launcher of one photon or plasma torpedo.',
  'call for activity|called for activity':
    'Each impulse, everyone is asked whether they will act. If one does, all may answer.',
  'extra stop': 'A step that is usually passed over for you, at which you can ask to be stopped.',

  standard: 'The plain load, which can fire at any range that the weapon reaches.',
  'overload|overloaded':
    'More damage for more energy, but only to range 8. Photons can store that energy in advance, and “+4” is how much of it each one carries.',
  proximity: 'A photon that takes 2 off the die but does half damage, and cannot fire at range 8 or less.',
  'suicide overload': 'A fusion beam’s double damage, which destroys the beam and does 1 internal to its ship.',
  seeking: 'A plasma torpedo that is launched to chase its target.',
  bolt: 'A plasma torpedo that is fired at once, like a gun, for half its warhead.',
  enveloping: 'A plasma torpedo with twice the warhead, spread over all six shields.',
  shotgun: 'A plasma torpedo split into several small ones, each at a different target.',

  phaser: 'A beam that fires once a turn and weakens with range. It is also the main defence against seekers.',
  photon: 'A torpedo that takes two turns to arm. It hits or misses, and does the same damage at any range.',
  disruptor: 'A bolt that can fire every turn and is paid for as it fires.',
  'phaser-4': 'A base’s great phaser, which costs 2 energy and hurts even at range 25.',
  hellbore: 'It takes two turns to arm and strikes all six shields, hardest where they are weakest.',
  'fusion beam': 'Deadly at point-blank range and weak beyond it. It rests for a turn after firing.',
  'PPD|pulse': 'A PPD fires four pulses on impulses running, each over three shields. Once one locks, the rest hit.',
  ESG: 'A stored charge of up to 5. Each point makes 4 damage: to arriving drones, against hellbores, or to all within a hex.',
  plasma: 'A seeking torpedo that takes three turns to arm, flies at speed 32 and fades as it goes.',
  'drone|drone rack':
    'A missile that chases its target at speed 20 and does 12. Four damage kills it. A rack launches one a turn.',
  'mixed rack': 'Each of its four spaces holds a drone or two ADD rounds.',
  ADD: 'An anti-drone launcher. It has one shot at each drone that arrives, and kills on 1 to 4.',
  fighter: 'An armed shuttle. It cannot fire for 8 impulses after launch, and must land to rearm.',
  charge: 'Stored energy: an ESG’s, or one shot of a fighter’s heavy weapon.',
  stealth: 'Adds 1 to the roll of direct fire at the ship, unless it has doubled an engine.',
  'doubled|engine doubling': 'A doubled engine makes twice its energy for a turn, and then loses a box.',
  rotation: 'A base turns by itself, up to four hexsides a turn, which brings fresh shields and weapons round.',
  seeker: 'Anything that chases a target: a drone, a plasma torpedo or a suicide shuttle.',
  volley: 'All of one ship’s fire on one shield in one impulse.',
  mean: 'The damage to expect, averaged over every roll of the dice.',
  interference: 'Other ships’ recent fire at the same target, which adds to the dice of yours.',
  splash: 'Part of a volley’s damage, taken by ships in or next to the target’s hex.',
  'bluff|bluff penalty': 'Saying yes to the call for activity and then doing nothing. It costs one movement cost.',

  shield:
    'One of six, from #1 at the bow round to the right. It stops a point of damage for each box, until none is left.',
  'reinforcement|reinforce':
    'Energy spent after the dice are rolled. A point stops a point, up to the number of batteries. A house rule allows as many again, at 2 energy each.',
  'internal|inside': 'Damage that gets past the shield. Each point destroys a box, which the damage chart picks.',
  armor: 'Stops damage that gets past the shields, a point for each box.',
  'warp|left warp|center warp|right warp': 'The main engines. Each box makes 1 energy, and together they limit speed.',
  'impulse engine': 'Each box makes 1 energy. While one survives, top speed is 1 higher.',
  reactor: 'Each box makes 1 energy.',
  'battery|batteries':
    'Each carries 1 energy into the next turn, and lets a shield be reinforced by 1 against each volley.',
  'bridge|flag bridge|emergency bridge|auxiliary control':
    'A control box. Boarders must take them all to capture the ship.',
  tractor: 'A beam that holds a ship, or for 1 energy a drone that has just arrived.',
  'negative tractor': 'Energy spent to resist a tractor. It lasts the turn.',
  transporter: 'Carries one squad a turn up to 5 hexes, if both facing shields are down.',
  squad: 'Marines, who raid or board enemy ships and defend their own.',
  lab: 'Gathers information where a scenario has something to survey.',
  shuttle:
    'A small craft with a phaser-3. Armed over three turns, it becomes a suicide shuttle that seeks like a drone.',
  'hull|forward hull|center hull|aft hull|cargo|probe|repair box': 'It does nothing but soak up internal damage.',
  'damage control|repair point':
    'Gives repair points each turn: 4 mend a weapon, 3 a power box, 2 a system and 1 hull.',
  frame: 'The last boxes to go. A frame hit with none left destroys the ship.',
  crippled: 'So badly damaged that the enemy scores half of its points.',
  'point value':
    'What the ship is worth. The enemy scores 10% for internal damage, 50% for crippling it and 100% for a kill.',
};

/** Boxes whose bare names mean something else in the rules. */
const BOX_TERMS: Partial<Record<string, string>> = { impulse: 'impulse engine', repair: 'repair box' };

export const boxTerm = (name: string): string => BOX_TERMS[name] ?? name;
