import type { Game } from '#engine/contract';
import type { Match } from '#engine/match';
import { LONGEST_SUMMARY } from '#engine/scenario';
import { leaderOf, listIn, sidesIn, unitsIn, withoutUnit, withUnits } from '#kit/drafts';
import type { MissionUnit } from '#rules/shared/missions/state';
import { unusedId } from '#support/ids';
import { listed } from '#support/words';
import { canStand, openingScene, withUnitAdded, type Yard } from './forces';
import { isData } from './paths';
import { fileIdOf, pruned, scenarioOfMatch, scenarioOfPosition, unitsLeft } from './position-file';
import type { Data } from './shape';

const SEQUEL = ': the survivors';

/** What any game's file may say of where and how a unit starts, which holds for the next battle too. */
const STARTING_FIELDS = [
  ...['hex', 'facing', 'at', 'heading', 'square', 'grid', 'system', 'aboard', 'mothership'],
  ...['seat', 'arrives', 'replaces', 'reserve', 'preloaded', 'speed', 'cloaked'],
];

const withNote = (draft: Data, note: string): Data => ({
  ...draft,
  summary: `${draft.summary} ${note}`.slice(0, LONGEST_SUMMARY),
});

/** The scenario as a new battle, if it began part-way through one: with no score, nothing in flight and no past. */
function fromTheTop({ game, workshop }: Yard, scenario: Data): Data {
  const passing = ['limit', 'dice', 'score', 'out', 'outcome', 'done', 'gathered', ...workshop.position.passing];
  const lasting = (part: Data): Data =>
    Object.fromEntries(Object.entries(part).filter(([key]) => !passing.includes(key)));
  const gone = sidesIn(scenario).flatMap((side) => [
    ...listIn(side, 'out'),
    ...listIn(side, workshop.unitsField).filter(({ capturedFrom }) => capturedFrom),
  ]);
  const bare = gone.reduce((draft, { id }) => withoutUnit(draft, workshop, id), scenario);
  const sides = sidesIn(bare).map((side) => ({
    ...lasting(side),
    ...(game.scoring.countsDamage && { score: 0 }),
    [workshop.unitsField]: listIn(side, workshop.unitsField).map(lasting),
    ...('goals' in side && { goals: listIn(side, 'goals').map(lasting) }),
  }));
  // Where a game's start also says who goes first, or that the battle is joined, only its clock goes back.
  const { start, ...rest } = lasting(bare);
  const clock = isData(start) && { start: { ...start, ['round' in start ? 'round' : 'turn']: 1 } };
  const fresh = { ...rest, ...clock, ...(isData(bare.research) && { research: lasting(bare.research) }), sides };
  // A side that began with too little to fight a battle needs its losses, to show why.
  const withLosses = sides.map((side, index) => ({ ...side, out: listIn(sidesIn(scenario)[index], 'out') }));
  return gone.length === 0 || canStand(game, fresh) ? fresh : { ...fresh, sides: withLosses };
}

function withSurvivors(yard: Yard, first: Data, side: number, survivors: readonly Data[]): Data {
  const { game, workshop } = yard;
  const specs = unitsIn(first, workshop, side);
  const isLeft = (id: unknown) => survivors.some((unit) => unit.id === id);
  const kept = specs.flatMap((spec): Data[] => {
    const unit = survivors.find(({ id }) => id === spec.id);
    const start = Object.entries(spec).filter(([field]) => STARTING_FIELDS.includes(field));
    return unit && isLeft(leaderOf(spec) ?? spec.id) ? [{ ...unit, ...Object.fromEntries(start) }] : [];
  });
  const bare = specs.reduce((draft, { id }) => (isLeft(id) ? draft : withoutUnit(draft, workshop, id)), first);
  const ifSound = (draft: Data, otherwise: Data) => (canStand(game, draft) ? draft : otherwise);
  const joining = (draft: Data, unit: Data) =>
    ifSound(withUnits(draft, workshop, side, [...unitsIn(draft, workshop, side), unit]), draft);
  const [whole, empty] = [withUnits(bare, workshop, side, kept), withUnits(bare, workshop, side, [])];

  // Failing that, reserves come forward, and whatever could not start, such as a fighter with no ship, stays behind.
  const allPresent = kept.map(({ reserve: _reserve, arrives: _arrives, ...unit }) => unit);
  let draft = canStand(game, whole) ? whole : allPresent.reduce(joining, empty);
  for (const unit of survivors.filter(({ id }) => kept.every((spec) => spec.id !== id))) {
    const taken = sidesIn(draft).flatMap((_, each) => unitsIn(draft, workshop, each).map(({ id }) => id));
    const opening = openingScene(game, draft) ?? openingScene(game, first);
    if (opening)
      draft = ifSound(
        withUnitAdded(yard, draft, side, { ...unit, id: unusedId(String(unit.id), taken) }, opening),
        draft,
      );
  }
  const { name } = sidesIn(first)[side] ?? {};
  if (!canStand(game, draft)) return withNote(first, `${name} has nothing fit to fight, and starts afresh.`);
  const behind = survivors.filter((unit) => unitsIn(draft, workshop, side).every(({ name }) => name !== unit.name));
  return behind.length > 0
    ? withNote(draft, `${name} had to leave behind ${listed(behind.map((unit) => String(unit.name)))}.`)
    : draft;
}

function damaged({ workshop }: Yard, position: Game, unit: MissionUnit, all: readonly MissionUnit[]): Data {
  return pruned({
    id: fileIdOf(unit.id, all),
    name: unit.name,
    design: unit.design,
    ...workshop.position.damage(position, unit),
  }) as Data;
}

/**
 * The match's scenario again, with the units that are left, their damage and any prizes. Each starts where it did
 * before. A side with nothing fit to fight gets its first force afresh.
 */
export function scenarioOfSurvivors(yard: Yard, match: Match): Data {
  const { game: position } = match.position;
  const first = fromTheTop(yard, scenarioOfMatch(yard, match));
  const { designs } = scenarioOfPosition(yard, match.setup.scenario, position);
  const title = `${String(first.title).replace(SEQUEL, '').slice(0, 60)}${SEQUEL}`;
  const survivors = unitsLeft(yard, position, true);
  return sidesIn(first).reduce<Data>(
    (draft, { id }, side) =>
      withSurvivors(
        yard,
        draft,
        side,
        survivors.filter((unit) => unit.side === id).map((unit) => damaged(yard, position, unit, survivors)),
      ),
    {
      ...first,
      title,
      summary: 'Those that are left fight again, with their damage.',
      ...(designs !== undefined && { designs }),
    },
  );
}
