import type { SeenEvent } from '#engine/seen-events';
import type { RuleTable, Teaching, Working } from '#kit/teaching';
import { designsOnHand } from '#rules/flashpoint/edits';
import { SHIPPED_DESIGNS, SHIPPED_TABLES } from '#rules/flashpoint/shipped';
import type { War } from '#rules/flashpoint/state';
import type { Tables } from '#rules/flashpoint/tables';
import type { Flashpoint } from '#rules/flashpoint/types';
import { unitOf } from '#rules/flashpoint/war';
import { conditionText, hitText, weaponsText } from './words';

function costRows({ light, heavy, craft, costs }: Tables): string[][] {
  const byDrive = (action: keyof Tables['light']) => [light, heavy, craft].map((drive) => String(drive[action]));
  const forShips = (cost: number) => [String(cost), String(cost), '–'];
  const forCraft = (cost: number) => ['–', '–', String(cost)];
  const forAll = (cost: number) => [cost, cost, cost].map(String);
  return [
    ['Move one grid', ...byDrive('move')],
    ['Turn 60°', ...forShips(costs.turn)],
    ['Jump', ...byDrive('jump')],
    ['Land or take off', ...byDrive('land')],
    ['ComScan', ...forAll(costs.scan)],
    ['Fire one line', ...forShips(costs.fire)],
    ['Attack run', ...forCraft(costs.attackRun)],
    ['Go on patrol', ...forCraft(costs.patrol)],
    ['Raise a bank', ...forShips(costs.raiseBank)],
    ['Launch or recover', ...forShips(costs.hangar)],
    ['Tractor lock or upkeep', ...forShips(costs.tractor)],
    ['Unload or board', ...forAll(costs.troops)],
    ['Gravity field', ...forShips(costs.gravity)],
  ];
}

function tables(war?: War): RuleTable[] {
  return [
    {
      id: 'costs',
      rule: 'flashpoint/action-costs',
      title: 'Costs in AP',
      columns: ['Action', 'Light ship', 'Heavy ship', 'Small craft'],
      rows: costRows(war?.tables ?? SHIPPED_TABLES),
    },
    {
      id: 'units',
      rule: 'flashpoint/units',
      title: 'Units: ours, not the original’s',
      columns: ['Unit', 'Kind', 'UCR', 'AP', 'Banks', 'Armor', 'Hull', 'Systems', 'Weapons'],
      rows: (war ? designsOnHand(war) : SHIPPED_DESIGNS).map((design) => {
        const { name, kind, ucr, ap, banks, bank, armor, hull, systems } = design;
        const numbers = [ucr, ap, banks && `${banks} × ${bank}`, armor, hull, systems];
        return [name, kind, ...numbers.map((number) => String(number || '–')), weaponsText(design)];
      }),
    },
  ];
}

function workingOf({ event, before: { open: war } }: SeenEvent<Flashpoint>): Working | undefined {
  if (event.type !== 'attacked') return undefined;
  const target = unitOf(war, event.target);
  return {
    lines: [
      { text: `Before: ${conditionText(war, target)}` },
      ...event.hits.map((hit) => ({
        text: hitText(war, event.target, hit),
        rule: hit.weapon === 'ion' ? 'flashpoint/ion' : 'flashpoint/ucr',
      })),
      { text: `After: ${conditionText(war, target, event.left)}`, rule: 'flashpoint/damage-layers' },
    ],
  };
}

export const teaching: Teaching<Flashpoint> = { tables, working: workingOf };
