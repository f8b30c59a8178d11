import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_SOURCE = {
  'mneme/one-reaction': ['One reaction each', 'Every officer has one reaction a round, which carries no penalty.'],
  'mneme/automated': [
    'Automated stations',
    'A station that runs by itself works at DM+0, and has no reaction unless it prepares one.',
  ],
  'mneme/cumulative-penalty': [
    'Further reactions',
    'Each reaction already made this round is DM−1 on the next: the second is at −1, the third at −2, and so on.',
  ],
  'mneme/initiative-for-reaction': [
    'Initiative for Reaction',
    'At any time the captain may give up 2 initiative, and one character gains a reaction. It lapses at that character’s next turn, and by the end of the next round at the latest. The penalty for further reactions applies to it.',
  ],
  'mneme/prepare-minor': [
    'Prepare, minor',
    'A minor action buys one more reaction. It is at DM−1, on top of any other penalty.',
  ],
  'mneme/prepare-extra': ['Prepare, significant', 'A significant action buys one more reaction, at DM+1.'],
  'mneme/prepare-single': [
    'Prepare a single reaction',
    'A significant action may instead raise one reaction to DM+2. The character then makes no other.',
  ],
  'mneme/focused-action': [
    'Focused actions',
    'A focused action takes all of a character’s actions, for DM+2. Nobody reacts after focusing, and nobody focuses after reacting.',
  ],
  'mneme/action-limit': [
    'Actions in a turn',
    'A character takes up to three minor actions, or one significant and one minor.',
  ],
  'mneme/aid': [
    'Aiding Another',
    'Anyone may spend a reaction to roll against the same target number as an ally. Success gives the ally’s roll DM+1.',
  ],
  'mneme/oppose': [
    'Opposing a Roll',
    'The fitting officer may spend a reaction to contest an enemy’s roll. The target number becomes 8 plus the opposer’s DMs, the reaction’s own bonus or penalty among them.',
  ],
  'mneme/unopposed': [
    'Unopposed rolls',
    'A contest that nobody opposes, or an attack that nobody dodges, needs only 6.',
  ],
  'mneme/point-defense': [
    'Point Defense',
    'As a salvo attacks, a gunner may turn the turrets on it: Gunnery against 8 plus its operator’s. A success destroys as many missiles as its Effect.',
  ],
  'mneme/combined-defense': [
    'Combined defense',
    'All the weapons that join in point defense or in casting sand make one roll, with the MAC bonus for their number.',
  ],
  'mneme/cast-sand': [
    'Cast Sand',
    'Against a beam or a salvo at Short range, a gunner may roll Gunnery against 8 plus the attacker’s. A success takes 1D6, its Effect and the casters’ MAC extra off a beam’s damage, or destroys as many missiles as its Effect. Each caster uses a shot.',
  ],
  'mneme/sand-ramming': [
    'Sand against ramming missiles',
    'Sand destroys as many ramming missiles as its Effect, and also lessens the damage of those that get through.',
  ],
  'mneme/dodge': [
    'Dodge',
    'Against direct fire or missiles, the pilot may roll Piloting against 8 plus the attacker’s Gunner DM. Success avoids all the damage. Failure is a hit, with the Effect by which the pilot failed.',
  ],
  'mneme/evade': [
    'Evade',
    'A pilot who succeeds at this significant action has DM+2 on dodges until the ship’s next turn. An attack that is not dodged needs half the Effect more, and at least 1.',
  ],
  'mneme/go-ballistic': [
    'Go Ballistic',
    'As a reaction the pilot cuts thrust. The ship drifts a hex a round on its heading, locks and attacks on it are at DM−2, and it cannot maneuver or dodge until its drives restart.',
  ],
  'mneme/ballistic-limits': [
    'Limits on going ballistic',
    'It cannot share a round with a significant action of the pilot’s. Restarting the drives takes a minor action and 1% of the fuel.',
  ],
  'mneme/damage-control': [
    'Damage Control',
    'When a system takes damage, the engineer may roll Engineering against 8, or 10 if it is disabled. A success restores its Effect in hit points: at least 1, and at most a tenth of the system’s.',
  ],
  'mneme/repair-damaged': [
    'Repairing a damaged system',
    'A system that is brought back above half its hit points works as new.',
  ],
  'mneme/repair-disabled': [
    'Repairing a disabled system',
    'A system with no hit points left gets only a temporary repair. Until the end of the next round it works as if it were merely damaged.',
  ],
  'mneme/repair-materials': [
    'Materials',
    'A repair uses spares. After a failed roll the engineer may force it through, for ten times the spares or by shutting down a related system.',
  ],
  'mneme/manage-morale': [
    'Manage Morale',
    'When the crew fails a morale roll, the captain may roll Leadership against the same target number. Success leaves the crew indifferent.',
  ],
  'mneme/poor-morale': [
    'Poor morale',
    'Coordinating, commanding and aiding are at DM−1. Each of a cowed crew loses a minor action. A panicked crew falls to quarrelling, and does nothing but move away until its captain rallies it.',
  ],
  'mneme/reaction-order': [
    'The order of reactions',
    'Ships declare from the highest initiative down. All the rolls are then made, and only after that does any of them take effect. Against a salvo, point defense counts first, then sand, and the pilot may then dodge what is left.',
  ],
} as const satisfies RuleTexts;
