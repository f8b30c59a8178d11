import { parse } from 'yaml';
import * as z from 'zod';
import map from '../../../assets/maps/flashpoint.yaml?raw';
import tables from '../../../assets/tables/flashpoint.yaml?raw';
import units from '../../../assets/units/flashpoint.yaml?raw';
import { designSchema } from './design';
import { mapSchema } from './map';
import { tablesSchema } from './tables';

export const SHIPPED_DESIGNS = z.array(designSchema).parse(parse(units));
export const SHIPPED_TABLES = tablesSchema.parse(parse(tables));
export const SHIPPED_MAP = mapSchema.parse(parse(map));
