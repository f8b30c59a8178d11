import type { SideId } from '#engine/contract';
import type { Random } from '#engine/random';
import { activeCraft, weaponOf, workingMounts } from '#rules/fc-madness/battle';
import { modesOf } from '#rules/fc-madness/power/loading';
import { decisionFor, isSettled } from '#rules/fc-madness/settled';
import type { Battle, Plot, Secrets, Ship } from '#rules/fc-madness/state';
import { isHeavy, isPlasma } from '#rules/fc-madness/weapons';
import { sequence } from '#support/lists';
import { captain } from '../captain';
import { facesPlasma } from '../captain/appraisal';
import { handFor } from '../captain/hand';

/** How often a ship is supposed to have set its guns as the captain would. */
const AS_USUAL = 0.8;

function guessModes(battle: Battle, ship: Ship, random: Random): Secrets['modes'][string] {
  const usual = facesPlasma(battle, ship) ? 'proximity' : 'overload';
  const mode = random.chance(AS_USUAL) ? usual : 'standard';
  const mounts = workingMounts(battle, ship, (type) => isHeavy(type) && !isPlasma(type)).filter((mount) =>
    modesOf(battle, mount, weaponOf(ship, mount.id).held).includes(mode),
  );
  return Object.fromEntries(mounts.map(({ id }) => [id, mode]));
}

/** fc-madness/secrecy: cards, modes and sealed orders that fit all that is public. */
export function guessSecrets(battle: Battle, side: SideId, random: Random): Secrets {
  const guess: Secrets = { plots: {}, modes: {}, moves: {}, hands: {}, draws: {} };
  const view = { open: battle, secrets: { [side]: guess } };
  for (const ship of activeCraft(battle).filter((each) => each.side === side)) {
    for (const _ of sequence(ship.cards)) guess.hands[ship.id] = handFor(view, ship).slice(0, ship.cards);
    guess.modes[ship.id] = guessModes(battle, ship, random);
    if (isSettled(battle, 'sealed-move', ship.id)) guess.moves[ship.id] = { maneuver: 'straight' };
    const hasPlotted = battle.impulse === 0 && isSettled(battle, 'plot', ship.id);
    const plot = hasPlotted && (captain(view, decisionFor('plot', ship), random)?.answer as Plot | undefined);
    if (!plot) continue;
    guess.plots[ship.id] = plot;
    if (plot.hand) guess.draws[ship.id] = plot.hand;
  }
  return guess;
}
