import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { withId } from '#support/lists';
import { required } from '#support/lookup';
import { counted } from '#support/words';
import { decisionAbout, enemyShips, shipAsked, shipOf } from '../battle';
import { mostRaiders, raid, refuseRaid } from '../close-quarters/marines';
import { grapple, refuseGrapple } from '../close-quarters/tractors';
import { isUnder } from '../condition';
import { movingShip } from '../movement/activation';
import type { Battle, PieceId, Ship } from '../state';
import { type ActaQuestion, type ActaTransaction, refusal } from '../types';

type Kind = 'grapple' | 'raid';

function refuseTarget(battle: Battle, kind: Kind, ship: Ship, id: PieceId): Refusal | undefined {
  const target = withId(enemyShips(battle, ship), id);
  if (!target) return refusal('acta/special-actions', `There is no enemy ship "${id}".`);
  return kind === 'grapple' ? refuseGrapple(battle, ship, target) : refuseRaid(ship, target);
}

export const closeTargets = (battle: Battle, kind: Kind, ship: Ship): Ship[] =>
  enemyShips(battle, ship).filter(({ id }) => !refuseTarget(battle, kind, ship, id));

function decisionsOwed(battle: Battle, kind: Kind) {
  const ship = battle.moving?.settled ? undefined : movingShip(battle);
  const isReady =
    ship && (kind === 'grapple' ? isUnder(ship, 'tractor') : isUnder(ship, 'marines') && ship.marines > 0);
  return isReady && closeTargets(battle, kind, ship).length > 0 ? decisionAbout(kind, ship) : [];
}

function settle(tx: ActaTransaction): void {
  tx.note((battle) => {
    required(battle.moving, 'moving ship').settled = true;
  });
}

/** acta/tractor-ships */
export const grappleQuestion: ActaQuestion<{ target: PieceId | null }> = {
  answer: z.strictObject({ target: z.string().nullable() }),
  owed: (battle) => decisionsOwed(battle, 'grapple'),
  refuse: ({ open }, decision, { target }) =>
    target === null ? undefined : refuseTarget(open, 'grapple', shipAsked(open, decision), target),
  suggest: ({ open }, decision) => ({
    target: closeTargets(open, 'grapple', shipAsked(open, decision))[0]?.id ?? null,
  }),
  sample: ({ open }, decision, random) => ({
    target: random.pick(closeTargets(open, 'grapple', shipAsked(open, decision))).id,
  }),
  isPass: ({ target }) => target === null,

  apply(tx, decision, { target }) {
    settle(tx);
    if (target !== null) grapple(tx, shipAsked(tx.open, decision), shipOf(tx.open, target));
  },
};

const raidAnswer = z.strictObject({ target: z.string().nullable(), marines: z.int().min(1).default(1) });

/** acta/hit-and-run */
export const raidQuestion: ActaQuestion<z.output<typeof raidAnswer>> = {
  answer: raidAnswer,
  owed: (battle) => decisionsOwed(battle, 'raid'),
  isPass: ({ target }) => target === null,

  refuse({ open }, decision, { target, marines }) {
    const ship = shipAsked(open, decision);
    const most = mostRaiders(open, ship);
    if (target === null) return undefined;
    return marines > most
      ? refusal('acta/ship-traits', `It can send ${counted(most, 'marine')}.`)
      : refuseTarget(open, 'raid', ship, target);
  },

  suggest({ open }, decision) {
    const ship = shipAsked(open, decision);
    return { target: closeTargets(open, 'raid', ship)[0]?.id ?? null, marines: mostRaiders(open, ship) };
  },

  sample(view, decision, random) {
    const { target, marines } = this.suggest(view, decision);
    return { target, marines: random.int(1, marines) };
  },

  apply(tx, decision, { target, marines }) {
    settle(tx);
    if (target !== null) raid(tx, shipAsked(tx.open, decision), shipOf(tx.open, target), marines);
  },
};
