import * as z from 'zod';
import { seatOf } from '#engine/roster';
import { firstOf } from '#support/choosing';
import { required } from '#support/lookup';
import { activeShips, announceOn, decisionFor, refuseForeign, shipOf } from '../battle';
import { hasTrait } from '../condition';
import { refusePlacing } from '../fleets/deployment';
import { isForHire, legalFleet, muster, refuseFleet, rosterOfSide } from '../fleets/picking';
import { headingSchema, pointSchema } from '../schemas';
import type { Battle } from '../state';
import { forceOf } from '../turn/initiative';
import { type ActaQuestion, refusal } from '../types';

const fleetAnswer = z.strictObject({ designs: z.array(z.string()).max(100) });

/** acta/fleets */
export const fleetQuestion: ActaQuestion<z.output<typeof fleetAnswer>> = {
  answer: fleetAnswer,
  owed: (battle) => decisionFor(battle, 'fleet', battle.toPick[0]),
  refuse: ({ open }, _, { designs }) => refuseFleet(open, designs),

  suggest({ open }, { seat }) {
    const kept = legalFleet(open, rosterOfSide(open, seatOf(open, seat).side));
    return { designs: kept.length > 0 ? kept : legalFleet(open, Object.keys(open.designs)) };
  },

  sample(view, decision, random) {
    const designs = Object.values(view.open.designs);
    const { fleet } = random.pick(designs);
    const choices = designs.filter((design) => design.fleet === fleet || isForHire(view.open.tables, design.fleet));
    const picked = legalFleet(
      view.open,
      designs.map(() => random.pick(choices).id),
    );
    return picked.length > 0 && random.chance(0.25) ? { designs: picked } : this.suggest(view, decision);
  },

  apply(tx, { seat }, { designs }) {
    const { side } = seatOf(tx.open, seat);
    tx.announce({ type: 'fleetPicked', rule: 'acta/fleets', side }, (battle) => muster(battle, side, designs));
  },
};

/** Ships that are turned where they stand, before the rest of the answer. */
const headings = z.record(z.string(), headingSchema).optional();
const deployAnswer = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('place'),
    ship: z.string(),
    at: pointSchema,
    heading: headingSchema,
    cloaked: z.boolean().default(false),
    headings,
  }),
  z.strictObject({ type: z.literal('done'), headings }),
]);

const sideToDeploy = (battle: Battle) => required(battle.toDeploy[0], 'side to deploy');

/** acta/deployment */
export const deployQuestion: ActaQuestion<z.output<typeof deployAnswer>> = {
  answer: deployAnswer,
  owed: (battle) => decisionFor(battle, 'deploy', battle.toDeploy[0]),
  suggest: () => ({ type: 'done' }),

  refuse({ open }, _, given) {
    const named = [...Object.keys(given.headings ?? {}), ...(given.type === 'place' ? [given.ship] : [])];
    const foreign = firstOf(named, (id) => refuseForeign(open, sideToDeploy(open), id));
    if (foreign || given.type === 'done') return foreign;
    const ship = shipOf(open, given.ship);
    return given.cloaked && !hasTrait(open, ship, 'cloak')
      ? refusal('acta/cloak', `${ship.name} has no cloak.`)
      : refusePlacing(open, ship, given.at);
  },

  sample({ open }, _, random) {
    const { zone, heading } = forceOf(open, sideToDeploy(open));
    const ship = random.pick(activeShips(open, sideToDeploy(open)));
    const at = {
      x: Math.round(zone.at.x) + random.int(0, Math.floor(zone.width)),
      y: Math.round(zone.at.y) + random.int(0, Math.floor(zone.height)),
    };
    if (random.chance(0.5) || refusePlacing(open, ship, at)) return { type: 'done' };
    return { type: 'place', ship: ship.id, at, heading, cloaked: hasTrait(open, ship, 'cloak') && random.chance(0.7) };
  },

  apply(tx, _, given) {
    const rule = 'acta/deployment';
    for (const [piece, heading] of Object.entries(given.headings ?? {})) {
      announceOn(tx, { type: 'placed', rule, piece }, (ship) => {
        ship.heading = heading;
      });
    }
    if (given.type === 'place') {
      const { at, heading, cloaked } = given;
      tx.announce({ type: 'placed', rule, piece: given.ship }, (battle) => {
        Object.assign(shipOf(battle, given.ship), { at, heading, cloak: cloaked ? 'on' : 'off' });
        battle.inHand = given.ship;
      });
      return;
    }
    tx.announce({ type: 'deployed', rule, side: sideToDeploy(tx.open) }, (battle) => {
      battle.toDeploy.shift();
      battle.inHand = null;
    });
  },
};
