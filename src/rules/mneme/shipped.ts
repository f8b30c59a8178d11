import * as z from 'zod';
import tables from '#assets/tables/mneme.yaml?data';
import units from '#assets/units/mneme.yaml?data';
import { designSchema } from './design';
import { tablesSchema } from './tables';

export const SHIPPED_DESIGNS = z.array(designSchema).parse(units);
export const SHIPPED_TABLES = tablesSchema.parse(tables);
