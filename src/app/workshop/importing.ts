import type { Content } from '#files/decoding';
import { kindOf } from '#files/file-kinds';
import { readScenario } from '#files/scenario-file';
import type { Data } from '#files/shape';
import { readUnitList } from '#files/unit-file';
import { syncWithDisk } from '../storage/disk-copy';
import { type Bench, loadBench } from './bench';

/** A file that has been read, and that waits for its owner's word. */
export interface Delivery {
  source: string;
  bench: Bench;
  tab: 'units' | 'scenarios';
  items: Data[];
}

/** A unit list that was opened on the start page. */
export interface HandedOn {
  content: Content;
  source: string;
}

/** A browser that has lost the shelf gets it back before anything can be put on an empty one. */
export async function openBench(ruleset: string): Promise<Bench> {
  await syncWithDisk([`workshop-${ruleset}.json`]);
  return loadBench(ruleset);
}

/** A scenario or a whole unit list. Throws `BadFile`. */
export async function readDelivery(content: Content, source: string, likeliest: string): Promise<Delivery> {
  const kind = typeof content === 'string' ? kindOf(content, source) : 'units';
  if (kind === 'save' || kind === 'library')
    throw new Error(`${source} holds saved games. Open it from the start page.`);
  if (kind === 'scenario') {
    const { scenario, written } = await readScenario(String(content), source);
    return { source, bench: await openBench(scenario.ruleset), tab: 'scenarios', items: [written] };
  }
  const { ruleset, written } = await readUnitList(content, source, { likeliest });
  return { source, bench: await openBench(ruleset), tab: 'units', items: written };
}
