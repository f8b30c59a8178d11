import { parse } from 'yaml';
import type { Design, Workshop, Written } from '#kit/workshop';
import { entryOf } from '#support/lookup';
import { refuseUnknownRuleset } from './registry';

const WORKSHOPS = import.meta.glob<Workshop>('./*/workshop.ts', { import: 'workshop' });
const ASSETS = import.meta.glob<string>('../../assets/{units,tables}/*.yaml', { query: '?raw', import: 'default' });

export async function loadWorkshop(ruleset: string): Promise<Workshop> {
  const load = entryOf(WORKSHOPS, `./${ruleset}/workshop.ts`);
  return load ? load() : refuseUnknownRuleset(ruleset);
}

async function asset(folder: string, ruleset: string): Promise<unknown> {
  const text = await entryOf(ASSETS, `../../assets/${folder}/${ruleset}.yaml`)?.();
  return text && parse(text, { merge: true });
}

/** The shipped units and tables as their files have them, to copy from. */
export async function shippedData(ruleset: string): Promise<{ designs: (Written & Design)[]; tables: Written }> {
  const [designs = [], tables = {}] = await Promise.all([asset('units', ruleset), asset('tables', ruleset)]);
  return { designs: designs as (Written & Design)[], tables: tables as Written };
}
