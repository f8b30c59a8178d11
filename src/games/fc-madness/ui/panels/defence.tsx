import { Choice, Row, Toggle } from '#kit/ui/controls/controls.tsx';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { Term } from '#kit/ui/terms/terms.tsx';
import { shipOf, workingMounts } from '#rules/fc-madness/battle';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { antiDronesQuestion } from '#rules/fc-madness/questions/anti-drones';
import { defensivePhasersQuestion } from '#rules/fc-madness/questions/defensive-phasers';
import { defensiveTractorsQuestion } from '#rules/fc-madness/questions/defensive-tractors';
import { dealDefence, fieldTargets, mostUsefulCharge } from '#rules/fc-madness/questions/esg';
import { heldSeekersQuestion } from '#rules/fc-madness/questions/held-seekers';
import { addTargets, refuseSecondChance, threatsTo, tractorTargets } from '#rules/fc-madness/seekers/defensive-fire';
import { damageToKill, isPlasmaTorpedo, warheadOf } from '#rules/fc-madness/seekers/payloads';
import type { Seeker, Ship } from '#rules/fc-madness/state';
import { heldBy, tractorsAvailable } from '#rules/fc-madness/tractors/beams';
import { isPhaser } from '#rules/fc-madness/weapons';
import { sequence, toggled } from '#support/lists';
import { required } from '#support/lookup';
import { counted } from '#support/words';
import { ShotPicker } from '../pickers/shot-picker';
import { TargetPicker, targetLabel } from '../pickers/target-picker';
import type { FcPanelProps } from '../props';

function ThreatToggles({
  threats,
  ship,
  chosen,
  onChange,
}: {
  threats: readonly Seeker[];
  ship: Ship;
  chosen: string[];
  onChange(chosen: string[]): void;
}) {
  return threats.map((seeker) => (
    <Toggle
      key={seeker.id}
      isOn={chosen.includes(seeker.id)}
      onChange={(isOn) => onChange(toggled(chosen, seeker.id, isOn))}
    >
      {targetLabel(ship, seeker)}
    </Toggle>
  ));
}

export function EsgPanel({ view, decision, submit }: FcPanelProps<'esg'>) {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const most = mostUsefulCharge(battle, ship);
  const [charge, setCharge] = useDraft('charge', most);
  const threats = fieldTargets(battle, ship);
  const dealt = dealDefence(battle, ship, charge);
  const killed = threats.filter((seeker) => (dealt.get(seeker) ?? 0) >= damageToKill(battle.tables, seeker));
  return (
    <Panel
      question={`Does ${ship.name} use its ESG on ${counted(threats.length, 'seeker')}?`}
      hint={`Each point of charge makes ${battle.tables.esg.damage} damage, dealt round them a point at a time. ADDs, phasers and tractors come after.`}
      actions={
        <Action primary onPress={() => submit({ energy: charge })}>
          {charge > 0 ? `Use ${charge}` : 'Keep the charge'}
        </Action>
      }
    >
      <Row label={<Term name="ESG">Charge to use</Term>}>
        <Choice
          label="ESG charge"
          options={sequence(most + 1).map((value) => ({ value, label: value }))}
          value={charge}
          onChange={setCharge}
        />
      </Row>
      <p className="result">
        It destroys <strong>{killed.length}</strong> of {threats.length}.
      </p>
    </Panel>
  );
}

export function AntiDronesPanel({ view, decision, submit }: FcPanelProps<'anti-drones'>) {
  const ship = shipOf(view.open, decision.ship);
  const [targets, setTargets] = useDraft('targets', () => antiDronesQuestion.suggest(view, decision).targets);
  return (
    <Panel
      question={`Does ${ship.name} use its ADD?`}
      hint={`One round at each drone, which kills on ${view.open.tables.add.hit} or less.`}
      actions={
        <Action primary onPress={() => submit({ targets })}>
          {targets.length > 0 ? `Fire at ${counted(targets.length, 'drone')}` : 'Save the rounds'}
        </Action>
      }
    >
      <ThreatToggles threats={addTargets(view.open, ship)} ship={ship} chosen={targets} onChange={setTargets} />
    </Panel>
  );
}

export function DefensivePhasersPanel({ view, decision, submit }: FcPanelProps<'defensive-phasers'>) {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const threats = threatsTo(battle, ship.id);
  const [shots, setShots] = useDraft('shots', () => defensivePhasersQuestion.suggest(view, decision).shots);
  const [targetId, setTargetId] = useDraft('targetId', shots[0]?.target);
  const target = required(threats.find(({ id }) => id === targetId) ?? threats[0], 'seeker');
  const tractors = tractorTargets(battle, ship.id).length > 0 ? tractorsAvailable(ship) : 0;
  return (
    <Panel
      question={`${counted(threats.length, 'seeker is', 'seekers are')} about to hit ${ship.name}`}
      hint={`${target.name} would do ${warheadOf(battle.tables, target)}, and takes ${isPlasmaTorpedo(target) ? '2 damage for each point it loses' : `${damageToKill(battle.tables, target)} damage to kill`}. You may fire again at survivors${tractors > 0 ? `, then use ${counted(tractors, 'tractor')}` : ''}.`}
      actions={
        <>
          <Action primary={shots.length === 0} hotkey="space" onPress={() => submit({ shots: [] })}>
            Hold fire
          </Action>
          {shots.length > 0 && (
            <Action primary onPress={() => submit({ shots })}>
              Fire {counted(shots.length, 'weapon')}
            </Action>
          )}
        </>
      }
    >
      <TargetPicker ship={ship} targets={threats} target={target} onChange={setTargetId} />
      <ShotPicker
        view={view}
        ship={ship}
        target={target}
        mounts={workingMounts(battle, ship, isPhaser)}
        shots={shots}
        barred={refuseSecondChance(battle, ship, target)}
        onChange={setShots}
      />
    </Panel>
  );
}

export function DefensiveTractorsPanel({ view, decision, submit }: FcPanelProps<'defensive-tractors'>) {
  const ship = shipOf(view.open, decision.ship);
  const [targets, setTargets] = useDraft('targets', () => defensiveTractorsQuestion.suggest(view, decision).targets);
  return (
    <Panel
      question={`Does ${ship.name} use its tractors?`}
      hint={`It can hold ${tractorsAvailable(ship)}, at 1 energy each out of ${makeEnergyText(ship.energy)}. The rest strike.`}
      actions={
        <Action primary onPress={() => submit({ targets })}>
          {targets.length > 0 ? `Hold ${counted(targets.length, 'seeker')}` : 'Let them strike'}
        </Action>
      }
    >
      <ThreatToggles threats={tractorTargets(view.open, ship.id)} ship={ship} chosen={targets} onChange={setTargets} />
    </Panel>
  );
}

const HOLDS: { value: -1 | 0 | 1 | null; label: string }[] = [
  { value: -1, label: '↺' },
  { value: 0, label: 'Keep' },
  { value: 1, label: '↻' },
  { value: null, label: 'Release' },
];

export function HeldSeekersPanel({ view, decision, submit }: FcPanelProps<'held-seekers'>) {
  const ship = shipOf(view.open, decision.ship);
  const [keep, setKeep] = useDraft('keep', () => heldSeekersQuestion.suggest(view, decision).keep);
  return (
    <Panel
      question={`Does ${ship.name} keep its hold?`}
      hint="A hold costs 1 energy, and may move the seeker one shield round. A released one can be fired on with phasers, then strikes."
      actions={
        <Action primary onPress={() => submit({ keep })}>
          {keep.length > 0 ? `Keep ${counted(keep.length, 'seeker')}` : 'Release'}
        </Action>
      }
    >
      {heldBy(view.open, ship.id).map((held) => (
        <Row key={held.id} label={targetLabel(ship, held)}>
          <Choice
            label={held.name}
            options={HOLDS}
            value={keep.find(({ seeker }) => seeker === held.id)?.rotate ?? null}
            onChange={(rotate) =>
              setKeep([
                ...keep.filter(({ seeker }) => seeker !== held.id),
                ...(rotate === null ? [] : [{ seeker: held.id, rotate }]),
              ])
            }
          />
        </Row>
      ))}
    </Panel>
  );
}
