import * as z from 'zod';
import tables from '#assets/tables/acta.yaml?data';
import units from '#assets/units/acta.yaml?data';
import { designSchema } from './design';
import { tablesSchema } from './tables';

export const SHIPPED_DESIGNS = z.array(designSchema).parse(units);
export const SHIPPED_TABLES = tablesSchema.parse(tables);
