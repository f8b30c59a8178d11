import { useMemo } from 'react';
import { bestAttacks } from '#games/company/aiming';
import { chanceOfEffect, targetMarks, terrainNote } from '#games/company/overlays';
import { ChipButton, Chips } from '#kit/ui/controls/chips.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useOverlays } from '#kit/ui/map/map-channel';
import { Action, Objection, Panel } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { hasFreeAp } from '#rules/company/actions/action-points';
import { refuseSpent } from '#rules/company/actions/activation';
import { refusePromotion } from '#rules/company/actions/promotion';
import { fieldedUnits, unitsOf } from '#rules/company/battle';
import { refuseTakeOff, SORTIE_AP } from '#rules/company/movement/flyers';
import { listed } from '#support/words';
import { focusOn } from '../focus';
import type { OrderProps } from '../props';
import { useBoardHover, useBoardPick } from '../use-board';

export function OverviewPanel({ battle, focus, submit }: OrderProps) {
  const { activeSide, ap } = battle;
  const bestPlans = useMemo(() => bestAttacks(battle), [battle]);
  useOverlays(useMemo(() => bestPlans.flatMap((plan) => targetMarks(battle, plan)), [battle, bestPlans]));
  const hover = useBoardHover(battle);
  useOverlays(terrainNote(battle, hover.unit ? undefined : hover.square));
  useBoardPick(battle, ({ unit }) => unit && focus(focusOn(battle, unit)));

  const own = fieldedUnits(battle, activeSide);
  const veterans = own.filter((unit) => hasFreeAp(unit) && !refuseSpent(unit)).map(({ name }) => name);
  const shortcuts = {
    Shaken: own.filter(({ shaken }) => shaken),
    'Can be promoted': own.filter((unit) => !refusePromotion(battle, unit)),
    [`Can fly, for ${SORTIE_AP} AP`]: unitsOf(battle, activeSide).filter((unit) => !refuseTakeOff(battle, unit)),
  };
  return (
    <Panel
      question={`${ap} AP to spend. Who acts?`}
      hint={`${CLICK} one of your units, or an enemy to attack it. A leader ★ moves all its neighbours for the one AP.`}
      actions={
        <Action hotkey="e" onPress={() => submit({ type: 'end' })}>
          End the turn
        </Action>
      }
    >
      <Chips label="Attack">
        {bestPlans.map((plan) => (
          <ChipButton key={plan.target.id} look="attack" onPress={() => focus(focusOn(battle, plan.target))}>
            {plan.target.name} <b>{chanceOfEffect(battle, plan)}</b>
          </ChipButton>
        ))}
      </Chips>
      {Object.entries(shortcuts).map(([label, units]) => (
        <PieceChips key={label} label={label} pieces={units} onPress={(unit) => focus(focusOn(battle, unit))} />
      ))}
      <Objection>
        {ap === 1 && veterans.length > 0 && `This may be your last AP. Use the free AP of ${listed(veterans)} first.`}
      </Objection>
    </Panel>
  );
}
