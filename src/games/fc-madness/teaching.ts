import type { SeenEvent } from '#engine/seen-events';
import type { Teaching, Working } from '#kit/teaching';
import type { FcEvent } from '#rules/fc-madness/events';
import { SHIPPED_TABLES } from '#rules/fc-madness/shipped';
import type { Fc } from '#rules/fc-madness/types';
import { ruleTables } from './rule-tables';
import { CLOSE_QUARTERS_WORKINGS } from './why/close-quarters';
import { DAMAGE_WORKINGS } from './why/damage';
import { FIRE_WORKINGS } from './why/fire';
import { HELM_WORKINGS } from './why/helm';
import { POWER_WORKINGS } from './why/power';
import { SCORE_WORKINGS } from './why/score';
import { SYSTEM_WORKINGS } from './why/systems';
import type { Circumstances, Workings } from './why/workings';

const WORKINGS: Workings = {
  ...POWER_WORKINGS,
  ...HELM_WORKINGS,
  ...FIRE_WORKINGS,
  ...DAMAGE_WORKINGS,
  ...CLOSE_QUARTERS_WORKINGS,
  ...SCORE_WORKINGS,
  ...SYSTEM_WORKINGS,
};

function workingOf({ event, before, after, rolls }: SeenEvent<Fc>): Working | undefined {
  const work = WORKINGS[event.type] as ((event: FcEvent, around: Circumstances) => Working | undefined) | undefined;
  return work?.(event, { before: before.open, after: after.open, dice: rolls.flatMap(({ faces }) => faces) });
}

export const teaching: Teaching<Fc> = {
  tables: (battle) => ruleTables(battle?.tables ?? SHIPPED_TABLES, battle?.houseRules.damconHits),
  working: workingOf,
};
