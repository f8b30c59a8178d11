import { withoutSupportOf } from '#games/company/aiming';
import { shareWithEffect } from '#games/company/overlays';
import { attackOf, declareAttack, resolveAttack, rollAttack } from '#rules/company/combat/attack';
import { bestReroll, forecastOf, oddsAfter } from '#rules/company/combat/odds';
import { plansFor } from '#rules/company/combat/planning';
import { termsOf } from '#rules/company/combat/terms';
import { attack, battle, FAR, matchOf, tank, troop } from '../../rules/company/harness';

/** What became of a unit, read from the unit and not from the roll. */
function fateOf(before, after) {
  if (after.status === 'lost') return 'eliminated';
  if (after.hits > before.hits) return 'hit';
  return after.shaken && !before.shaken ? 'shaken' : 'none';
}

const figuresOf = ({ effect, mishap }) => ({
  ...effect,
  'psychic shaken': mishap.shaken,
  'psychic lost': mishap.eliminated,
});

function outcomeOf(before, after) {
  const [fate, backlash] = ['z', 'a'].map((id) => fateOf(before.units[id], after.units[id]));
  return {
    ...Object.fromEntries(['none', 'shaken', 'hit', 'eliminated'].map((each) => [each, each === fate])),
    'any effect': fate !== 'none',
    'psychic shaken': backlash === 'shaken',
    'psychic lost': backlash === 'eliminated',
  };
}

/** `a` attacks `z`, and takes the advised re-roll. */
function aimed({ blue, z, mode = 'weapons', heldBack = [], ...rest }) {
  const { game } = matchOf({ blue, red: { z, ...FAR }, ...rest }).position;
  const { open } = game;
  const fullest = plansFor(open, open.units.a, open.units.z).find((each) => each.mode === mode);
  const plan = withoutSupportOf(fullest, heldBack);
  return {
    game,
    shown: { ...figuresOf(forecastOf(termsOf(open, plan))), 'any effect': shareWithEffect(open, plan) },
    resolve(tx) {
      declareAttack(tx, plan);
      rollAttack(tx);
      const { terms, dice } = attackOf(tx.open);
      const reroll = bestReroll(terms, dice);
      if (reroll) rollAttack(tx, reroll);
      resolveAttack(tx);
      return outcomeOf(open, tx.open);
    },
  };
}

function rerolled(reroll, dice) {
  const blue = { a: tank('A1', { weapons: ['power', 'blast'] }) };
  const { game } = battle({ blue, red: { z: tank('C1'), ...FAR }, dice }).play(attack('a', 'z')).match.position;
  return {
    game,
    shown: figuresOf(oddsAfter(game.open.attack.terms, dice, reroll)),
    resolve(tx) {
      rollAttack(tx, reroll);
      resolveAttack(tx);
      return outcomeOf(game.open, tx.open);
    },
  };
}

const supported = { a: tank('A1'), b: tank('A2'), c: tank('A3') };

export const previews = {
  'company/support: two supporters': () => aimed({ blue: supported, z: tank('C2') }),
  'company/support: one of them held back': () => aimed({ blue: supported, z: tank('C2'), heldBack: ['b'] }),
  'company/assault-weapons: troops in cover': () =>
    aimed({ blue: { a: troop('A1', { weapons: ['assault'] }) }, z: troop('C1'), terrain: { C1: 'r' } }),
  'company/flamers: troops that have taken a hit': () =>
    aimed({ blue: { a: troop('A1', { weapons: ['flamer'] }) }, z: troop('B1', { hits: 1 }), terrain: { B1: 'B' } }),
  'company/blast: one die again': () => aimed({ blue: { a: tank('A1', { weapons: ['blast'] }) }, z: tank('C1') }),
  'company/shaken: a target that is shaken already': () =>
    aimed({ blue: { a: tank('A1') }, z: tank('C1', { shaken: true }) }),
  'company/psychic-attack': () => aimed({ blue: { a: troop('A1', { psychic: 3 }) }, z: tank('C1'), mode: 'psychic' }),
  'company/confusion': () => aimed({ blue: { a: troop('A1', { psychic: 3 }) }, z: troop('C1'), mode: 'confusion' }),
  'company/power-weapons: the re-roll of a miss': () => rerolled('power', [2, 5]),
  'company/blast: the re-roll of a match': () => rerolled('blast', [6, 3]),
};
