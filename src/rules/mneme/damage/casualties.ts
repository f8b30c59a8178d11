import { sum } from '#support/lists';
import { shipOf } from '../battle';
import { isCharacter, stationOf, WOUNDS_TO_FALL } from '../crew';
import type { Role } from '../design';
import { ROLE_NAMES } from '../names';
import type { Ship, ShipId, Station } from '../state';
import type { MnemeTransaction } from '../types';

const rule = 'mneme/hit-location';

const RADS_PER_PIP = 10;
const CREW_HITS = [
  { upTo: 4, victims: 'nobody', dice: 0 },
  { upTo: 8, victims: 'one', dice: 2 },
  { upTo: 10, victims: 'one', dice: 4 },
  { upTo: 11, victims: 'everyone', dice: 2 },
  { upTo: 12, victims: 'everyone', dice: 4 },
] as const;

/** Two dice are read as a number from 0 to 35, and counted off round the crew. */
function drawVictim(tx: MnemeTransaction, { seat, name }: Ship, people: Station[]): Station[] {
  const [high = 1, low = 1] = tx.roll({ seat, count: 2, purpose: `${name}: who is hit`, rule, routine: true });
  const drawn = ((high - 1) * 6 + low - 1) % people.length;
  return people.slice(drawn, drawn + 1);
}

export function setWounds(station: Station, wounds: number): void {
  station.wounds = Math.min(WOUNDS_TO_FALL, wounds);
  if (!isCharacter(station)) station.reactions = [];
}

/** Those whom a roll on the crew table strikes, and the dice that each takes. */
function rollVictims(tx: MnemeTransaction, ship: Ship, purpose: string, dm = 0): { victims: Station[]; dice: number } {
  const people = ship.crew.filter(isCharacter);
  if (people.length === 0) return { victims: [], dice: 0 };
  const total = dm + sum(tx.roll({ seat: ship.seat, count: 2, purpose: `${ship.name}: ${purpose}`, rule }));
  tx.announce({ type: 'crewHit', rule, ship: ship.id, total });
  const { victims, dice } = CREW_HITS.find(({ upTo }) => total <= upTo) ?? CREW_HITS[0];
  if (victims === 'nobody') return { victims: [], dice };
  return { victims: victims === 'one' ? drawVictim(tx, ship, people) : people, dice };
}

function rollHarm(tx: MnemeTransaction, { seat, name }: Ship, role: Role, count: number, what: string): number {
  return sum(tx.roll({ seat, count, purpose: `${name}’s ${ROLE_NAMES[role]}: ${what}`, rule, routine: true }));
}

export function hitCrew(tx: MnemeTransaction, id: ShipId): void {
  const ship = shipOf(tx.open, id);
  const { victims, dice } = rollVictims(tx, ship, 'crew hit');
  for (const { role, wounds } of victims) {
    const points = rollHarm(tx, ship, role, dice, 'wounds');
    const isOut = wounds + points >= WOUNDS_TO_FALL;
    tx.announce({ type: 'wounded', rule, ship: id, role, points, isOut }, (battle) =>
      setWounds(stationOf(shipOf(battle, id), role), wounds + points),
    );
  }
}

/** mneme/radiation: the dose is kept on the sheet, and tells only after the battle. */
export function irradiateCrew(tx: MnemeTransaction, id: ShipId, dm: number): void {
  const ship = shipOf(tx.open, id);
  const { victims, dice } = rollVictims(tx, ship, 'radiation hit', dm);
  for (const { role } of victims) {
    const rads = RADS_PER_PIP * rollHarm(tx, ship, role, dice, 'radiation');
    tx.announce({ type: 'irradiated', rule: 'mneme/radiation', ship: id, role, rads }, (battle) => {
      stationOf(shipOf(battle, id), role).rads += rads;
    });
  }
}
