import { FACINGS } from '#geometry/hex';
import { type Paper, type PaperArc, type PaperTable, paperTrack, tablesNamed, withRows } from '#kit/paper';
import { designOf, moveCosts, weaponOf } from '#rules/fc-madness/battle';
import { type Mount, mountName } from '#rules/fc-madness/design';
import { makeEnergyText as points } from '#rules/fc-madness/energy';
import { covers } from '#rules/fc-madness/fire/arcs';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import { gunOf } from '#rules/fc-madness/guns';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { capacitorSize, housekeepingOf, outputOf } from '#rules/fc-madness/power/power';
import { fighterName, fighterTable } from '#rules/fc-madness/seekers/fighters';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { SYSTEM_FACTS, SYSTEMS } from '#rules/fc-madness/systems';
import type { Fc } from '#rules/fc-madness/types';
import { factsOf, isEsg, isLauncher, isPlasma } from '#rules/fc-madness/weapons';
import { groupBy, sequence, unique } from '#support/lists';
import { capitalised } from '#support/words';
import { teaching } from './teaching';
import { rotationText } from './words';

const WEDGE = 30;
const SPEEDS = [4, 8, 12, 16, 20, 24, 28, IMPULSES_PER_TURN];
const LEDGER = { turns: 8, rows: ['Speed', 'Movement', 'Weapons', 'Other', 'Left'] };

/** A single row of hexes is drawn as a sliver. */
function wedgesOf(arc: Mount['arc']): PaperArc['wedges'] {
  return sequence(360 / WEDGE).flatMap((index) => [
    ...(covers(arc, index * WEDGE + WEDGE / 2) ? [{ centre: index * WEDGE + WEDGE / 2, spread: WEDGE }] : []),
    ...(covers(arc, index * WEDGE) ? [{ centre: index * WEDGE, spread: 4 }] : []),
  ]);
}

function noteOn({ tables }: Battle, ship: Ship, { id, type }: Mount): string | undefined {
  const { ammunition, rounds } = weaponOf(ship, id);
  if (isLauncher(type)) return `holds ${ammunition}${rounds > 0 ? ` and ${rounds} ADD` : ''}`;
  if (isPlasma(type)) return undefined;
  if (isEsg(type)) return `holds ${tables.esg.charge}, ${tables.esg.damage} damage each`;
  const { energy, arming, holding, rests } = gunOf(tables, type);
  const notes = [
    arming?.map(points).join(' + '),
    holding !== undefined && `hold ${points(holding)}`,
    energy !== undefined && `${points(energy)} a shot`,
    rests && 'rests a turn',
  ];
  return notes.filter(Boolean).join(', ');
}

const speedTable = (battle: Battle, ship: Ship): PaperTable => ({
  title: `Movement, at ${points(designOf(battle, ship).moveCost)} a hex`,
  columns: ['Speed', ...SPEEDS.map(String)],
  rows: [
    ['Energy', ...SPEEDS.map((speed) => points(moveCosts(battle, ship, speed)))],
    ['Turn mode', ...SPEEDS.map((speed) => String(turnModeOf(battle, ship, speed)))],
  ],
});

export const paper: Paper<Fc> = {
  unit(battle, ship: Ship) {
    const design = designOf(battle, ship);
    const arcs = groupBy(design.weapons, ({ arc }) => arc.join('+')).map((mounts) => ({
      name: mounts[0]?.arc.join('+') ?? '',
      wedges: wedgesOf(mounts[0]?.arc ?? []),
      weapons: mounts.map((mount) => ({
        name: capitalised(mountName(mount)),
        isLost: weaponOf(ship, mount.id).destroyed,
        note: noteOn(battle, ship, mount),
      })),
    }));
    const ledger = {
      title: 'Energy',
      columns: ['Turn', ...sequence(LEDGER.turns, Math.max(1, battle.turn)).map(String)],
      rows: LEDGER.rows.map((row) => [row]),
    };
    return {
      design: `${design.name}, ${design.points} points`,
      facts: {
        Power: outputOf(ship),
        Housekeeping: points(housekeepingOf(battle, ship)),
        Capacitor: points(capacitorSize(battle, ship)),
        'Turn category': design.turnCategory,
        Breakdown: design.breakdown === null ? '–' : `${design.breakdown}+`,
        'Damage control': design.damageControl,
        ...(design.cloak !== null && { Cloak: points(design.cloak) }),
        ...(design.stealth && { Stealth: '+1' }),
        ...(design.engineDoubling && { Engines: 'may be doubled' }),
        ...(design.hull === 'base' && { Rotation: rotationText(ship.rotation) }),
      },
      shields: FACINGS.map((shield) =>
        paperTrack(shieldName(shield), ship.shields[shield] ?? 0, design.shields[shield] ?? 0),
      ),
      tracks: [
        paperTrack('armor', ship.armor, design.armor),
        ...SYSTEMS.map((system) => paperTrack(SYSTEM_FACTS[system].name, ship.boxes[system], design.boxes[system])),
        ...unique(design.fighters).map((type) =>
          paperTrack(
            `${fighterName(type)} fighters`,
            ship.hangar.filter((each) => each.type === type).length,
            design.fighters.filter((each) => each === type).length,
          ),
        ),
        paperTrack('marines', ship.marines[ship.side] ?? 0, design.marines),
      ],
      arcs,
      tables: [speedTable(battle, ship), ledger],
      scale: { name: 'Energy left', most: outputOf(ship) + ship.boxes.battery },
    };
  },

  tables(battle, ships: readonly Ship[]) {
    const designs = ships.map((ship) => designOf(battle, ship));
    const fighters = unique(designs.flatMap((design) => design.fighters)).map((type) =>
      fighterTable(battle.tables, type),
    );
    const kinds = [...designs, ...fighters].flatMap(({ weapons }) =>
      weapons.flatMap(({ type }) => [type, factsOf(type).family]),
    );
    const all = teaching.tables(battle);
    const hasPlasma = kinds.includes('plasma');
    const categories: string[] = designs.map(({ turnCategory }) => turnCategory);
    return [
      ...tablesNamed(
        all,
        ...kinds,
        ...(hasPlasma ? ['plasma-arming', 'bolt'] : []),
        ...(fighters.length > 0 ? ['fighters'] : []),
      ),
      ...tablesNamed(all, 'turn-modes').map((table) => withRows(table, (category) => categories.includes(category))),
      ...tablesNamed(all, 'repairs', 'damage-chart'),
    ];
  },
};
