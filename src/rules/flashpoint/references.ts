import type { Game } from '#engine/contract';
import { type Ids, misfiled, missing } from '#rules/shared/references';
import type { FlashpointEvent } from './event-schema';
import { homeGrids, placesOf } from './map';
import type { Secrets, Unit, UnitId, War } from './state';
import type { Flashpoint } from './types';
import { unitOf } from './war';

type Kind = 'side' | 'seat' | 'system' | 'unit' | 'design' | 'place' | 'home grid';
type Names = Partial<Record<Kind, Ids>>;

const idOf = ({ id }: { id: string }) => id;

function namesInUnit({ side, seat, system, design, place, carrier, mothership, engaging, towedBy }: Unit): Names {
  const unit = [carrier, mothership, engaging, towedBy];
  return { side: [side], seat: [seat], system: [system], design: [design], place: [place], unit };
}

/** Those that its sentence in a forum post looks up. */
function namesInEvent(event: FlashpointEvent): Names {
  const edit = 'edit' in event ? event.edit : undefined;
  const parties: { unit: UnitId }[] = 'hits' in event ? event.hits : 'found' in event ? event.found : [];
  return {
    seat: ['seat' in event ? event.seat : null, edit && 'seat' in edit ? edit.seat : null],
    system: ['system' in event ? event.system : null, 'to' in event ? event.to : null],
    unit: [
      ...('units' in event ? event.units : []),
      ...parties.map(({ unit }) => unit),
      ...['unit' in event ? event.unit : null, 'target' in event ? event.target : null, edit?.piece],
    ],
  };
}

function namesInWar({ seats, systems, battle, turn, turnsTaken, conceded, posts, units, result }: War): Names[] {
  return [
    { side: [...seats.map(({ side }) => side), ...conceded, result?.winner] },
    { seat: [turn, ...turnsTaken, ...posts].map((each) => each?.seat) },
    { system: [battle?.system, ...posts.map((post) => post.battle?.system)] },
    { side: [battle?.defender, ...(battle?.challengers ?? [])], seat: battle?.toDeploy },
    ...systems.map(({ holder, intruders }) => ({ side: [holder, ...intruders] })),
    ...Object.values(units).map(namesInUnit),
    ...posts.flatMap((post) => [...post.events.map(namesInEvent), ...(post.units ?? []).map(namesInUnit)]),
  ];
}

function namesInSecrets({ stations, garrison }: Secrets): Names[] {
  const grids = Object.values(stations).map(({ grid }) => grid);
  return [{ unit: Object.keys(stations), 'home grid': grids }, ...garrison.map(namesInUnit)];
}

function unknownNames({ open: war, secrets }: Game<Flashpoint>): string[] {
  const known: Record<Kind, string[]> = {
    side: war.sides.map(idOf),
    seat: war.seats.map(idOf),
    system: war.systems.map(idOf),
    unit: Object.keys(war.units),
    design: Object.keys(war.designs),
    place: placesOf(war.map),
    'home grid': homeGrids(war.map),
  };
  const all = [...namesInWar(war), ...Object.values(secrets).flatMap(namesInSecrets)];
  return all.flatMap((names) =>
    Object.entries(names).flatMap(([kind, ids]) => missing(kind, ids ?? [], known[kind as Kind])),
  );
}

function isInCircleOfCarriers(war: War, { id, carrier }: Unit, passed: readonly UnitId[] = []): boolean {
  if (passed.includes(id)) return true;
  return carrier !== null && isInCircleOfCarriers(war, unitOf(war, carrier), [...passed, id]);
}

/** Every id that points at nothing, or round in a circle. The rules may look things up only once there is none. */
export function brokenReferences(game: Game<Flashpoint>): string[] {
  const { open: war, secrets } = game;
  const unknown = unknownNames(game);
  if (unknown.length > 0) return unknown;
  const unprovided = war.sides.filter(({ id }) => !secrets[id] || war.seats.every(({ side }) => side !== id));
  const circling = Object.values(war.units).filter((unit) => isInCircleOfCarriers(war, unit));
  return [
    ...misfiled(war.units, war.designs),
    ...unprovided.map(({ name }) => `${name} needs a seat, and secrets of its own.`),
    ...circling.map(({ name }) => `${name} is aboard something that carries itself.`),
  ];
}
