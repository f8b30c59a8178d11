import type { Position, Upgrade } from '#engine/contract';
import { getOrCreate } from '#support/lookup';
import { withShippedTables } from './shipped';
import type { Battle } from './state';
import type { Tables } from './tables';

const UPGRADED_TABLES = new WeakMap<Tables, Tables>();

/** Version 2 has the other fleets' systems. */
const toVersion2: Upgrade = {
  position({ step, game }): Position {
    const battle = game.open as Battle;
    // Positions that shared a part still do, so that comparing them stays quick.
    const tables = getOrCreate(UPGRADED_TABLES, battle.tables, () => withShippedTables(battle.tables));
    const open: Battle = { ...battle, tables };
    return { step, game: { ...game, open } };
  },
};

export const UPGRADES = [toVersion2];
