import { sum } from '#support/lists';
import { shipOf } from '../battle';
import { isCharacter, stationOf, WOUNDS_TO_FALL } from '../crew';
import { ROLE_NAMES } from '../names';
import type { Ship, ShipId, Station } from '../state';
import type { MnemeTransaction } from '../types';

const rule = 'mneme/hit-location';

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

export function hitCrew(tx: MnemeTransaction, id: ShipId): void {
  const ship = shipOf(tx.open, id);
  const { seat, name } = ship;
  const people = ship.crew.filter(isCharacter);
  if (people.length === 0) return;
  const total = sum(tx.roll({ seat, count: 2, purpose: `${name}: crew hit`, rule }));
  tx.announce({ type: 'crewHit', rule, ship: id, total });
  const { victims, dice } = CREW_HITS.find(({ upTo }) => total <= upTo) ?? CREW_HITS[0];
  if (victims === 'nobody') return;
  for (const { role, wounds } of victims === 'one' ? drawVictim(tx, ship, people) : people) {
    const purpose = `${name}’s ${ROLE_NAMES[role]}: wounds`;
    const points = sum(tx.roll({ seat, count: dice, purpose, rule, routine: true }));
    const isOut = wounds + points >= WOUNDS_TO_FALL;
    tx.announce({ type: 'wounded', rule, ship: id, role, points, isOut }, (battle) =>
      setWounds(stationOf(shipOf(battle, id), role), wounds + points),
    );
  }
}
