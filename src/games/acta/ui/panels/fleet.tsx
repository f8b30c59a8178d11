import { seatOf } from '#engine/roster';
import { modelOf } from '#games/acta/models/index';
import { traitText } from '#games/acta/words';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { Shipyard } from '#kit/ui/controls/shipyard.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { RuleLink } from '#kit/ui/panel/rule-link.tsx';
import { weaponNamed } from '#rules/acta/battle';
import { type Design, printedRating, TRAITS } from '#rules/acta/design';
import { costOf, designsNamed, isForHire, refuseFleet, rosterOfSide, starterFleet } from '#rules/acta/fleets/picking';
import type { Battle } from '#rules/acta/state';
import { forceOf } from '#rules/acta/turn/initiative';
import { unique } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import { counted, titleOfId } from '#support/words';
import type { ActaPanelProps } from '../props';

function Particulars({ battle, design }: { battle: Battle; design: Design }) {
  const traits = TRAITS.filter((trait) => printedRating(design, trait) > 0).map((trait) =>
    traitText(trait, printedRating(design, trait)),
  );
  return (
    <div className="working">
      <p>
        {design.weapons
          .map(({ weapon, dice, arcs }) => `${dice} × ${weaponNamed(battle, weapon).name} (${arcs})`)
          .join(', ')}
      </p>
      <p className="quiet">{[...(design.frontShields ? ['Front shields'] : []), ...traits].join(', ')}</p>
    </div>
  );
}

export function FleetPanel({ view: { open: battle }, decision, submit }: ActaPanelProps) {
  const { side } = seatOf(battle, decision.seat);
  const [fleet, setFleet] = useDraft('fleet', forceOf(battle, side).fleet);
  const [drafts, setDrafts] = useDraft('drafts', { [fleet]: rosterOfSide(battle, side) });
  const picked = entryOf(drafts, fleet) ?? starterFleet(battle, fleet);
  const limit = required(battle.limit, 'limit');
  const designs = Object.values(battle.designs);
  const fleets = unique(designs.map((design) => design.fleet)).filter(
    (each) => each === forceOf(battle, side).fleet || !isForHire(battle.tables, each),
  );
  const refusal = refuseFleet(battle, picked);
  const setCount = (id: string, count: number) =>
    setDrafts({ ...drafts, [fleet]: [...picked.filter((other) => other !== id), ...Array<string>(count).fill(id)] });
  const offers = designs
    .filter((design) => design.fleet === fleet || isForHire(battle.tables, design.fleet))
    .map((design) => ({
      ...design,
      group: entryOf(battle.tables.fleets, design.fleet)?.name ?? design.fleet,
      model: modelOf(design).model,
      face: (
        <RuleLink rule="acta/fleets" more={<Particulars battle={battle} design={design} />}>
          {design.name} <b>{design.points}</b>
          <small className="quiet">
            Turn {design.turn} · {design.shields} shields · {design.damage} hull
          </small>
        </RuleLink>
      ),
    }));
  return (
    <Panel
      question="Which ships do you bring?"
      hint={`${costOf(designsNamed(battle, picked))} of ${limit.points} points, in ${counted(picked.length, 'ship')} of at most ${limit.ships}. ${CLICK} a name for its weapons.`}
      actions={
        <Action primary isDisabled={refusal !== undefined} onPress={() => submit({ designs: picked })}>
          Take this fleet
        </Action>
      }
    >
      <Choice
        label="Fleet"
        options={fleets.map((value) => ({
          value,
          label: entryOf(battle.tables.fleets, value)?.name ?? titleOfId(value),
        }))}
        value={fleet}
        onChange={setFleet}
      />
      <Refused refusal={refusal} />
      <Shipyard offers={offers} picked={picked} most={limit.ships} onChange={setCount} />
    </Panel>
  );
}
