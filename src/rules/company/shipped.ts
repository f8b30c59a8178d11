import * as z from 'zod';
import units from '#assets/units/company.yaml?data';
import { designSchema } from './design';

export const SHIPPED_DESIGNS = z.array(designSchema).parse(units);
