import { QUICK_PLAYERS } from '#engine/players';
import { Random } from '#engine/random';
import { newMatch } from '#files/new-match';
import { asksOf } from '#machines/table/asks';
import { Host } from '#machines/table/host';
import { askedAtScreen } from '#machines/table/screen';
import { NEW_TABLE } from '#machines/table/table-state';

/** People round one screen, who can answer only what it shows them. */
export class Club {
  constructor(match, game, orders = {}) {
    this.match = match;
    this.host = new Host(match, game, { ...NEW_TABLE, orders });
    this.runOn();
  }

  static at(loaded, seed) {
    return new Club(newMatch(loaded, { seed }), loaded.game);
  }

  runOn() {
    for (let input = this.host.automaticInput(); input; input = this.host.automaticInput()) this.host.submit(input);
    return this;
  }

  get screen() {
    return askedAtScreen({ host: this.host, asks: asksOf(this.host), chosen: undefined, visitor: undefined });
  }

  /** Such as `poll: call a, call b`, or `panel: fire a`. */
  get shown() {
    const { poll, panels } = this.screen;
    const asks = [...poll, ...panels].map(({ decision }) => `${decision.kind} ${decision.seat}`);
    return `${poll.length > 0 ? 'poll' : 'panel'}: ${asks.join(', ')}`;
  }

  askOf(seat) {
    return asksOf(this.host).find(({ decision }) => decision.seat === seat);
  }

  rowOf({ decision }) {
    return this.host.game.polls.row(this.match.view([]), decision, this.host.ordersOf(decision.seat));
  }

  reply({ question }, reply) {
    const refusal = this.host.refuseReply(question, reply);
    if (refusal) throw new Error(refusal.reason);
    this.host.reply(question, reply);
    return this.runOn();
  }

  /** The poll's one press. */
  asUsual() {
    this.host.replyAsUsual(this.screen.poll.map(({ question }) => question));
    return this.runOn();
  }

  /** What a computer player would answer. */
  answerOf({ decision }, kind, random) {
    const { match, host } = this;
    const situation = { question: match.question, view: match.viewAt(decision.seat), decision, random };
    return { answer: QUICK_PLAYERS[kind]({ ...situation, captain: host.game.captain }) };
  }

  /** Plays to the end, taking each poll's usual answers and the captain's advice. Returns the kind of each stop. */
  playAsAdvised(seed, ordersWith = (orders) => orders) {
    const random = Random.seeded(seed, 1);
    const stops = [];
    while (!this.match.result) {
      const { poll, panels } = this.screen;
      stops.push((poll[0] ?? panels[0]).decision.kind);
      if (poll.length > 0) this.asUsual();
      else {
        const orders = ordersWith(this.host.ordersOf(panels[0].decision.seat), this.match.open);
        this.reply(panels[0], { ...this.answerOf(panels[0], 'captain', random), orders });
      }
    }
    return stops;
  }
}
