import * as z from 'zod';
import tables from '#assets/tables/fc-madness.yaml?data';
import units from '#assets/units/fc-madness.yaml?data';
import type { Design } from './design';
import { designSchema } from './design';
import type { Tables } from './tables';
import { tablesSchema } from './tables';

export const SHIPPED_TABLES = tablesSchema.parse(tables);
export const SHIPPED_DESIGNS: Design[] = z.array(designSchema).parse(units);

/** Each table given takes the place of the shipped one. Weapons and fighters are given one by one. */
export function withShippedTables(own: Partial<Tables>): Tables {
  const { phasers, heavyWeapons, fighters } = SHIPPED_TABLES;
  return {
    ...SHIPPED_TABLES,
    ...own,
    phasers: { ...phasers, ...own.phasers },
    heavyWeapons: { ...heavyWeapons, ...own.heavyWeapons },
    fighters: { ...fighters, ...own.fighters },
  };
}
