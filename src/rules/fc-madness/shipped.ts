import * as z from 'zod';
import tables from '#assets/tables/fc-madness.yaml?data';
import units from '#assets/units/fc-madness.yaml?data';
import { designSchema } from './design';
import { tablesSchema } from './tables';

export const SHIPPED_TABLES = tablesSchema.parse(tables);
export const SHIPPED_DESIGNS = z.array(designSchema).parse(units);
