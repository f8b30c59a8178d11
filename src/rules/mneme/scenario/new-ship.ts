import { sequence } from '#support/lists';
import { MINOR_ACTIONS } from '../crew';
import { ASSISTANTS, BAY_WEAPONS, type Design, OFFICERS, type Role, type Weapon } from '../design';
import { blankRecord, blankStance } from '../round';
import type { Ship, Station, System } from '../state';
import type { Part } from '../tables';
import { STANDARD } from '../tasks';

const ASSISTANT_SKILL = 1;
export const FULL_TANK = 100;
export const FULL_HOLD = 100;

const tenthOf = ({ tons }: Design) => Math.ceil(tons / 10);

function newSystem(id: string, part: Part, hp: number, weapons: Weapon[] = []): System {
  return { id, part, hp, damage: 0, patchedUntil: -1, offUntil: -1, weapons };
}

/** mneme/component-damage: hull and structure each have a tenth of the ship's tonnage, and any other part its own. */
export function systemsOf(design: Design): System[] {
  const parts: [Part, number][] = [
    ['hull', tenthOf(design)],
    ['structure', tenthOf(design)],
    ['armour', design.armourTons],
    ['drive', design.driveTons],
    ['plant', design.plantTons],
    ['sensors', design.sensorTons],
    ['bridge', design.bridgeTons],
    ['jump', design.jumpTons],
    ['fuel', design.fuelTons],
    ['hold', design.holdTons],
  ];
  const systems = parts.filter(([, hp]) => hp > 0).map(([part, hp]) => newSystem(part, part, hp));
  for (const { weapon, count, barrels, sandcasters, tons } of design.mounts) {
    const part = BAY_WEAPONS.includes(weapon) ? 'bay' : 'turret';
    const weapons = [...Array<Weapon>(barrels).fill(weapon), ...Array<Weapon>(sandcasters).fill('sandcaster')];
    const first = systems.filter((system) => system.part === part).length + 1;
    systems.push(...sequence(count, first).map((number) => newSystem(`${part}-${number}`, part, tons, [...weapons])));
  }
  return systems;
}

function newStation(role: Role, skill: number, isAutomated: boolean, actionsLeft: number): Station {
  const reactions: Station['reactions'] = isAutomated ? [] : ['standard'];
  return {
    role,
    skill,
    isAutomated,
    wounds: 0,
    rads: 0,
    actionsLeft,
    reactions,
    reactionsMade: 0,
    skillsUsed: [],
    commitment: null,
    bonuses: [],
    isInspired: false,
  };
}

/** mneme/crew */
export function crewOf(design: Design): Station[] {
  const isStaffed = (role: (typeof OFFICERS)[number]) => design[role] !== undefined || design.automated.includes(role);
  const pilotFires = design.mounts.length > 0 && !isStaffed('gunner') && !isStaffed('missileer');
  const officers = OFFICERS.flatMap((role) => {
    const worker = pilotFires && role === 'gunner' ? 'pilot' : role;
    if (design.automated.includes(worker)) return [newStation(role, 0, true, MINOR_ACTIONS)];
    const skill = design[worker];
    return skill === undefined ? [] : [newStation(role, skill, false, MINOR_ACTIONS)];
  });
  const assistants = ASSISTANTS.filter((role) => design.assistants.includes(role));
  return [...officers, ...assistants.map((role) => newStation(role, ASSISTANT_SKILL, false, 0))];
}

type Particulars = Pick<Ship, 'id' | 'name' | 'side' | 'seat' | 'hex' | 'heading' | 'carrier' | 'initiative'>;

export function newShip(design: Design, particulars: Particulars): Ship {
  return {
    design: design.id,
    ...particulars,
    status: particulars.carrier ? 'docked' : 'active',
    tieBreak: 0,
    crew: crewOf(design),
    systems: systemsOf(design),
    missiles: design.missiles,
    sand: design.sand,
    spares: tenthOf(design),
    fuel: FULL_TANK,
    cargo: FULL_HOLD,
    redLines: [],
    boarding: null,
    morale: 'indifferent',
    rallyTarget: STANDARD,
    setbacks: [],
    lock: null,
    isJammed: false,
    isBallistic: false,
    isDark: false,
    isFound: false,
    hasJumpPlot: false,
    isJumping: false,
    stance: blankStance(),
    thisRound: blankRecord(),
  };
}
