import { sequence } from '#support/lists';
import type { Design } from './design';
import type { Unit } from './state';

type Identity = Pick<Unit, 'id' | 'name' | 'side' | 'seat' | 'system'>;

export function newUnit(design: Design, { id, name, side, seat, system }: Identity): Unit {
  const { armor, hull, systems, ap } = design;
  return {
    id,
    name,
    side,
    seat,
    system,
    design: design.id,
    armor,
    hull,
    systems,
    ap,
    banks: sequence(design.banks).map(() => design.bank),
    isCritical: false,
    isDisabled: false,
    status: 'present',
    dueRound: 0,
    place: null,
    heading: 'SE',
    carrier: null,
    mothership: null,
    deeds: [],
    hasWarheads: true,
    isPatrolling: false,
    engaging: null,
    towedBy: null,
    isInterdicting: false,
    isRelief: false,
  };
}
