import { parse } from 'yaml';
import * as z from 'zod';
import tables from '../../../assets/tables/mneme.yaml?raw';
import units from '../../../assets/units/mneme.yaml?raw';
import { designSchema } from './design';
import { tablesSchema } from './tables';

export const SHIPPED_DESIGNS = z.array(designSchema).parse(parse(units));
export const SHIPPED_TABLES = tablesSchema.parse(parse(tables));
