import { ToggleButton } from 'react-aria-components';
import { blowsText, bracingForAll, volleysOn } from '#games/fc-madness/bracing';
import { boxTerm } from '#games/fc-madness/glossary';
import type { FcOrders } from '#games/fc-madness/orders-state';
import { Choice, Row, Toggle } from '#kit/ui/controls/controls.tsx';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { Term } from '#kit/ui/terms/terms.tsx';
import { shipOf } from '#rules/fc-madness/battle';
import { boxKey, boxName, FRAME, sameBox } from '#rules/fc-madness/damage/boxes';
import { boxChoices } from '#rules/fc-madness/damage/damage-chart';
import {
  layersHit,
  mostReinforcement,
  reinforcementCost,
  shieldEnergy,
  shieldStrength,
} from '#rules/fc-madness/damage/shields';
import { nextVolley, oddPoints, shareOf, strongestShields } from '#rules/fc-madness/damage/volleys';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import { braceQuestion } from '#rules/fc-madness/questions/brace';
import { pendingHit, pickBoxQuestion } from '#rules/fc-madness/questions/pick-box';
import type { Volley } from '#rules/fc-madness/state';
import { sequence, sum, toggled } from '#support/lists';
import { capitalised, listed } from '#support/words';
import { SWITCH_LABELS } from '../preferences';
import type { FcPanelProps } from '../props';

const SOURCES: Record<Volley['cause'], string> = {
  fire: 'fire',
  seekers: 'seekers',
  envelope: 'an enveloping torpedo',
  splash: 'splash',
  terrain: 'the terrain',
  breakdown: 'a breakdown',
  hellbore: 'a hellbore',
  pulse: 'a PPD',
  burnout: 'a suicide overload',
  field: 'an ESG',
};

export function BracePanel({ view, decision, orders, submit }: FcPanelProps<'brace'>) {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const volley = nextVolley(battle);
  const { shields, attacker, cause } = volley;
  const [extra, setExtra] = useDraft('extra', () => strongestShields(ship, oddPoints(volley)));
  const [{ shield, reinforcement }, setBrace] = useDraft('brace', () => braceQuestion.suggest(view, decision));
  const [pickMyBoxes, setPickMyBoxes] = useDraft('pickMyBoxes', orders.pickMyBoxes);
  const damage = shareOf(ship, volley, shield, extra);
  const { shieldLost, internals } = layersHit(ship, shield, damage, reinforcement);
  const most = mostReinforcement(battle, ship, shield, damage);
  const later = volleysOn(battle, decision.seat).slice(1);
  const give = (next: FcOrders) =>
    submit({ shield, reinforcement, ...(cause === 'envelope' && { extra }) }, { orders: { ...next, pickMyBoxes } });
  useOverlays([{ kind: 'highlight', piece: ship.id, tone: 'danger' }]);

  return (
    <Panel
      question={`${volley.damage} damage is about to hit ${ship.name}`}
      hint={`From ${attacker && cause === 'fire' ? shipOf(battle, attacker).name : SOURCES[cause]}, on ${cause === 'envelope' ? 'all six shields' : `shield ${listed(shields.map(shieldName), 'or')}`}. ${ship.name} has ${makeEnergyText(shieldEnergy(ship))} energy.`}
      actions={
        <>
          <Action
            primary={later.length === 0}
            hotkey={later.length > 0 ? 'space' : undefined}
            onPress={() => give(orders)}
          >
            {reinforcement > 0
              ? `Reinforce for ${makeEnergyText(reinforcementCost(ship, reinforcement))} energy`
              : 'Take it'}
          </Action>
          {later.length > 0 && (
            <Action primary onPress={() => give(bracingForAll(orders, battle, decision.seat))}>
              This, and {later.length} more as advised
            </Action>
          )}
        </>
      }
    >
      {oddPoints(volley) > 0 && (
        <Row label={`${oddPoints(volley)} take one more`}>
          <span className="chips">
            {shields.map((each) => (
              <ToggleButton
                key={each}
                className="chip"
                aria-label={`Odd point on ${shieldName(each)}`}
                isSelected={extra.includes(each)}
                onChange={(isOn) => setExtra(toggled(extra, each, isOn).slice(-oddPoints(volley)))}
              >
                {each + 1}
              </ToggleButton>
            ))}
          </span>
        </Row>
      )}
      {shields.length > 1 && (
        <Row
          label={
            cause === 'envelope' ? 'Reinforce' : cause === 'hellbore' ? 'Your weakest shield' : 'Your choice of shield'
          }
        >
          <Choice
            label="Shield"
            options={shields.map((value) => ({
              value,
              label: `${shieldName(value)} (${shieldStrength(ship, value)})`,
            }))}
            value={shield}
            onChange={(chosen) =>
              setBrace({
                shield: chosen,
                reinforcement: Math.min(
                  reinforcement,
                  mostReinforcement(battle, ship, chosen, shareOf(ship, volley, chosen, extra)),
                ),
              })
            }
          />
        </Row>
      )}
      {most > 0 && (
        <div className="labelled-choice">
          <Term name="reinforcement">Points to stop by reinforcing</Term>
          <Choice
            label="Reinforcement"
            options={sequence(most + 1).map((value) => ({ value, label: value }))}
            value={reinforcement}
            onChange={(points) => setBrace({ shield, reinforcement: points })}
          />
        </div>
      )}
      <p className="result">
        Shield {shieldName(shield)} goes from {shieldStrength(ship, shield)} to{' '}
        <strong>{shieldStrength(ship, shield) - shieldLost}</strong>
        {internals > 0 ? <strong className="harm">, {internals} internal</strong> : '. Nothing gets inside'}.
      </p>
      {later.length > 0 && (
        <p className="quiet">
          Then {blowsText(battle, decision, later)}. The advice is to reinforce only where damage would get through.
        </p>
      )}
      {internals > 0 && (
        <Toggle isOn={pickMyBoxes} onChange={setPickMyBoxes}>
          {SWITCH_LABELS.pickMyBoxes}
        </Toggle>
      )}
    </Panel>
  );
}

export function PickBoxPanel({ view, decision, orders, submit }: FcPanelProps<'pick-box'>) {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const hit = pendingHit(battle);
  const suggestion = pickBoxQuestion.suggest(view, decision);
  return (
    <Panel
      question={`Which box does ${ship.name} lose?`}
      hint={`The chart's row ${sum(hit.dice)}. ${battle.internals?.points} of this volley to go.`}
      actions={
        <Action onPress={() => submit(suggestion, { orders: { ...orders, pickMyBoxes: true } })}>
          Pick for me from now on
        </Action>
      }
    >
      <div className="chips">
        {boxChoices(battle, ship, hit).map((box) => (
          <Action
            key={boxKey(box)}
            primary={sameBox(box, suggestion.box)}
            terms={boxTerm(boxName(battle, ship, box))}
            onPress={() => submit({ box })}
          >
            {sameBox(box, FRAME) ? 'Frame instead (cripples it)' : capitalised(boxName(battle, ship, box))}
          </Action>
        ))}
      </div>
    </Panel>
  );
}
