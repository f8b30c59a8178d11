import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_BASE_GAME = {
  'acta/sequence': [
    'The turn',
    'Roll for initiative; the winner says who moves first. The sides move one ship each by turns, then attack one ship each by turns, the winner first. The End Phase follows.',
  ],
  'acta/crew-quality': [
    'Crew Quality',
    'A check is a die plus Crew Quality, usually 4, and passes if it reaches its target. In an opposed check both ships roll, and the higher wins.',
  ],
  'acta/movement': [
    'Movement',
    'A ship goes up to 12″ ahead; 14″ if Fast and 8″ if Slow. Before each turn of up to 45°, or 90° if Agile, it must run its Turn score straight. A ship that stays put may pivot once. Leaving the table is a withdrawal.',
  ],
  'acta/arcs': [
    'Fire arcs',
    'F, S, A and P are 90° each; FH, SH, AH and PH are 180°; T is all round. A target on an edge is in both arcs.',
  ],
  'acta/attack': [
    'Attacking',
    'Name every target before rolling. Each attack die hits on 4+, or 5+ at long range. A point takes off a shield, or else rolls on the hull table: 1 is a bulkhead, 2 to 5 one damage, 6 one damage and a critical. A natural 6 to hit passes the shields.',
  ],
  'acta/weapon-traits': [
    'Weapon traits',
    'Accurate adds to the roll to hit. Multihit makes each hit so many points, and Kill Zone makes it two within that range. Precise adds 1 on the hull table and Weak takes 1 off. Devastating adds levels to each critical. Reload needs a Reload Weapons action between shots. Energy Bleed loses dice beyond 8″ and 12″.',
  ],
  'acta/ship-traits': [
    'Ship traits',
    'Command adds to initiative, the best in the fleet counting. Armoured makes 2 a bulkhead too. Immobile never moves. Transporter is the marines that may raid in a turn, and Tractor Beam the number of beams. Labs have no use in battle.',
  ],
  'acta/criticals': [
    'Critical hits',
    'A die picks one of five locations, whose score rises by 1, up to 6. Each level brings extra damage, and its effect stays along with those below it. Another hit at 6 repeats that level’s damage.',
  ],
  'acta/escalation': [
    'Escalation',
    'In the End Phase, a Weapons score of 4 or a Shields score of 2 each call for a Crew Quality check at 9, and failure is a Dilithium critical. Last of all, each escalating location rises a level on 4+.',
  ],
  'acta/damage-control': [
    'Damage control',
    'In the End Phase each ship picks one location below 6, and rolls a die plus Crew Quality. Each point above 8 removes a level. Hull is never repaired.',
  ],
  'acta/crippled': [
    'Crippled ships',
    'At or below its threshold a ship has speed 6″ and twice its Turn score, loses each trait on 4+, attacks with one weapon system and cannot go to warp.',
  ],
  'acta/explosion': [
    'Wrecks and explosions',
    'A ship with no hull left is out of the battle, and may explode. The blast attacks everything within 4″ with plain attack dice.',
  ],
  'acta/special-actions': [
    'Special actions',
    'A ship may take one each turn, declared as it moves. Some need a Crew Quality check, and some cause a power drain.',
  ],
  'acta/cloak': [
    'Cloaks',
    'A ship has Stealth 4+ in the turn that it cloaks, and 2+ afterwards. It moves at most 6″, fires nothing, and may only reload or de-cloak. Tractors and transporters cannot find it, nor can seekers after the first turn. It may start the game cloaked.',
  ],
  'acta/phaser-defence': [
    'Defensive fire and evasion',
    'Each phaser hit removes a drone, or one attack die of plasma. An evading ship dodges a torpedo or a line of drones by winning an opposed check against its launcher.',
  ],
  'acta/tractor-ships': [
    'Tractors on ships',
    'A lock needs 2″ and a check at 8. The victim cannot move; the holder may go 6″ if it is the larger, and otherwise cannot either. Breaking free is an opposed check, each side adding 1 for every full 10 Damage.',
  ],
  'acta/shuttles': [
    'Shuttles',
    'Shuttles are unarmed and may carry a marine. One that touches a friendly base is recovered. A suicide shuttle that touches an enemy’s strikes in the End Phase.',
  ],
  'acta/terrain': [
    'Terrain',
    'Dust takes 1 off Crew Quality checks. Moving through asteroids needs a check against their density. Fire may go into or out of either, but not right through, nor past a planet.',
  ],
  'acta/victory': [
    'Victory',
    'An enemy that is destroyed scores its points, a crippled one half and a withdrawn one a quarter. The higher score wins when the turns run out or a fleet is gone.',
  ],
  'acta/scout-initiative': [
    'Scouts and initiative',
    'A side that has more scouts, and loses the initiative, may have it rolled again once a turn.',
  ],
} as const satisfies RuleTexts;
