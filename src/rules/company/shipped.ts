import { parse } from 'yaml';
import * as z from 'zod';
import units from '../../../assets/units/company.yaml?raw';
import { designSchema } from './design';

export const SHIPPED_DESIGNS = z.array(designSchema).parse(parse(units));
