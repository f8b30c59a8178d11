import * as z from 'zod';
import map from '#assets/maps/flashpoint.yaml?data';
import tables from '#assets/tables/flashpoint.yaml?data';
import units from '#assets/units/flashpoint.yaml?data';
import { designSchema } from './design';
import { mapSchema } from './map';
import { tablesSchema } from './tables';

export const SHIPPED_DESIGNS = z.array(designSchema).parse(units);
export const SHIPPED_TABLES = tablesSchema.parse(tables);
export const SHIPPED_MAP = mapSchema.parse(map);
