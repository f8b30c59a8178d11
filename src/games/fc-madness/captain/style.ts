/** How a ship is fought. The captain always uses its own, and each of the admiral's plans has another. */
export interface Style {
  /** It goes no faster, and so keeps more energy for the fight. */
  topSpeed: number;
  /** Energy that it keeps back from the engines beyond what its weapons need. Below zero, they go short. */
  extraReserve: number;
  /** Energy that it keeps for its shields against each photon that the enemy will have ready. */
  bracing: number;
  /** Whether it keeps nothing back, and runs, while plasma may come. */
  outrunsPlasma: boolean;
  /** How its photons are set. Disruptors are overloaded only with `overload`, and with the enemy within `brawlRange`. */
  mode: 'overload' | 'standard' | 'proximity';
  brawlRange: number;
  /** The range that it steers for while its guns are loaded, and while they are not. */
  attackRange: number;
  reloadingRange: number;
  /** It gives up almost any shot sooner than come nearer than this. */
  leastRange: number;
  /** What a point of the enemy's fire weighs against a point of its own, when steering. */
  caution: number;
  /** What a point of its own fire adds if it would go through the shield that faces it. */
  penetration: number;
  /** Beyond this range, a ship with its heavy weapons ready keeps its whole volley, into the next turn if need be. */
  holdRange: number;
  /** Within this range it fires without waiting for a better shot. */
  fireRange: number;
  /** Under fire within this range it answers at once, before it can be hurt. */
  replyRange: number;
  /** From any further off, the target outruns them. */
  plasmaRange: number;
  droneRange: number;
}

export const CAPTAINS_STYLE: Style = {
  topSpeed: 32,
  extraReserve: 0,
  bracing: 1,
  outrunsPlasma: true,
  mode: 'overload',
  brawlRange: 14,
  attackRange: 2,
  reloadingRange: 9,
  leastRange: 0,
  caution: 0.35,
  penetration: 0,
  holdRange: 25,
  fireRange: 2,
  replyRange: 4,
  plasmaRange: 10,
  droneRange: 14,
};
