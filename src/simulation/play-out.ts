import type { Admiral } from '#admiral/admiral';
import type { Captain } from '#engine/captain';
import type { Decision, SideId } from '#engine/contract';
import { briefingOn, type Intent } from '#engine/counsel';
import type { Match } from '#engine/match';
import { answererFor, type ComputerKind, kindForSide, QUICK_PLAYERS } from '#engine/players';
import { Random } from '#engine/random';
import { seatOf, sideIndex } from '#engine/roster';
import { LARGEST_SEED, rosterOf } from '#engine/scenario';
import { newMatch } from '#files/new-match';
import type { LoadedScenario } from '#files/scenario-file';
import { required } from '#support/lookup';
import { messageOf } from '#support/words';
import { Auditor } from './auditor';
import { Fault } from './fault';

/** Far more than any scenario needs to reach its turn limit. */
const MOST_DECISIONS = 200_000;
const STREAMS = { players: 1, audit: 2, houseRules: 3 };
/** Under audit, one seed in so many has a referee who edits the game, and another has a seat with real dice. */
const AUDIT_VARIANTS = 4;

export interface GamePlan {
  seed: number;
  players: readonly ComputerKind[];
  audit: boolean;
  /** Each switch is then thrown by the seed. */
  variesHouseRules?: boolean;
}

export interface PlayedGame {
  /** Missing if the game could not even begin. */
  match?: Match;
  decisions: number;
  fault?: Fault;
}

/** The game's computer players. The admiral is needed only where a side is played by one. */
type Opponents = { captain?: Captain; admiral?: Pick<Admiral, 'counsel'> };

/** Gives each decision to the computer player of its side. */
function answering(match: Match, { captain, admiral }: Opponents, { seed, players }: GamePlan) {
  const random = Random.seeded(seed, STREAMS.players);
  const intents = new Map<SideId, Intent>();
  return (decision: Decision) => {
    const { side } = seatOf(match.open, decision.seat);
    const kind = answererFor(kindForSide(players, sideIndex(match.open, side)) ?? 'random', decision);
    if (kind !== 'admiral') {
      const situation = { question: match.question, view: match.viewAt(decision.seat), decision, random, captain };
      return { kind, answer: QUICK_PLAYERS[kind](situation) };
    }
    const own = Random.seeded(random.int(0, LARGEST_SEED));
    const { answer, intent } = required(admiral, 'admiral').counsel(
      briefingOn(match, decision, own, intents.get(side)),
    );
    intents.set(side, intent);
    return { kind, answer };
  };
}

function playOn(
  match: Match,
  answerTo: ReturnType<typeof answering>,
  auditor: Auditor | undefined,
  played: PlayedGame,
): void {
  while (!match.result) {
    const [first] = match.decisions;
    if (!first) throw new Fault('dead end', `Nobody owes a decision at step "${match.position.step}".`);
    if (++played.decisions > MOST_DECISIONS) throw new Fault('runaway', `No end after ${MOST_DECISIONS} decisions.`);

    const decision = auditor?.pick(match.decisions) ?? first;
    const [{ seat }, { kind, answer }] = [decision, answerTo(decision)];
    // Only a person's answers can be taken back, and the audit tries undo.
    const input = match.submission(seat, answer, auditor ? 'player' : 'computer');

    auditor?.beforeAnswer(decision, answer);
    const refusal = match.submit(input);
    if (refusal)
      throw new Fault('dead end', `The ${kind} player's "${decision.kind}" answer is refused: ${refusal.reason}`);
    auditor?.afterAnswer(input);
  }
}

/** Plays one whole game between computer players. All of it follows from the seed. */
export function playOut(loaded: LoadedScenario, plan: GamePlan, admiral?: Opponents['admiral']): PlayedGame {
  const { seed, audit, variesHouseRules } = plan;
  const coin = Random.seeded(seed, STREAMS.houseRules);
  const switches = variesHouseRules ? loaded.game.scenarios.switches : [];
  const houseRules = Object.fromEntries(switches.map(({ key }) => [key, coin.chance(0.5)]));
  const played: PlayedGame = { decisions: 0 };
  const variant = audit ? seed % AUDIT_VARIANTS : undefined;
  const typedBy = rosterOf(loaded.scenario.sides).seats.flatMap(({ id }, index) =>
    variant === 2 && index === 0 ? [id] : [],
  );
  try {
    played.match = newMatch(loaded, { seed, typedBy, houseRules });
    const random = Random.seeded(seed, STREAMS.audit);
    playOn(
      played.match,
      answering(played.match, { captain: loaded.game.captain, admiral }, plan),
      audit ? new Auditor(loaded.game, played.match, random, variant === 3) : undefined,
      played,
    );
  } catch (error) {
    played.fault = error instanceof Fault ? error : new Fault('crash', messageOf(error));
  }
  return played;
}
