import { describe, expect, test } from 'vitest';
import { Random } from '#engine/random';
import { newSeat } from '#engine/rulings';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { makeSaveText, readSave } from '#files/save-file';
import { FIRST_SCENARIOS } from '#games/registry';
import { houseRuleOf, liveSwitches } from '#kit/game-module';
import { transcriptOf } from '#kit/transcript';

function playOn(match, answers) {
  const random = Random.seeded(1);
  for (let given = 0; given < answers && !match.result; given++) {
    const [decision] = match.decisions;
    const answer = match.question.sample(match.viewAt(decision.seat), decision, random);
    expect(match.answer(decision.seat, answer)).toBeUndefined();
  }
}

async function underWay(id) {
  const loaded = await loadShipped(id);
  const match = newMatch(loaded, { seed: 1 });
  const { game } = loaded;
  const isDeployed = () =>
    game.referee
      .pieces(match.open)
      .some(({ id }) => game.scene(match.view([])).pieces.some((piece) => piece.id === id));
  do playOn(match, 10);
  while (!isDeployed());
  return { game, match, tools: game.referee, texts: () => transcriptOf(game, match, []).log.map(({ text }) => text) };
}

describe.each(FIRST_SCENARIOS)('table/referee in %s', (id) => {
  test('a late player is seated and handed a piece; it is logged, it replays, and play goes on', async () => {
    const { game, match, tools, texts } = await underWay(id);
    const [piece] = tools.pieces(match.open);
    const ruling = newSeat(match.open, '<b>Late</b>', piece.side);
    expect(match.submit({ type: 'ruling', ruling })).toBeUndefined();
    expect(match.submit({ type: 'ruling', ruling }).reason).toBe('<b>Late</b> is at the table already.');
    expect(match.submit({ type: 'edit', edit: tools.handOver(piece.id, ruling.seat.id) })).toBeUndefined();
    expect(tools.pieces(match.open)[0].seat).toBe(ruling.seat.id);
    expect(texts().filter((text) => text.includes('<b>Late</b>')).length).toBeGreaterThanOrEqual(2);

    playOn(match, 30);
    const { match: reloaded } = await readSave(makeSaveText(match), 'save');
    expect(transcriptOf(game, reloaded, []).log.map(({ text }) => text)).toEqual(texts());
  });

  test('a piece cannot be handed to the enemy', async () => {
    const { match, tools } = await underWay(id);
    const [piece] = tools.pieces(match.open);
    const enemy = match.open.seats.find(({ side }) => side !== piece.side);
    expect(match.refuse({ type: 'edit', edit: tools.handOver(piece.id, enemy.id) }).reason).toMatch(/own side/);
  });

  test('every field of a sheet can be set to what it holds, and none beyond its range', async () => {
    const { match, tools } = await underWay(id);
    const [{ id: piece }] = tools.pieces(match.open);
    const refusalOf = (key, value) => match.refuse({ type: 'edit', edit: tools.set(match.open, piece, key, value) });
    const sheet = tools.sheet(match.open, piece);
    expect(sheet.flatMap(({ key, value }) => refusalOf(key, value) ?? [])).toEqual([]);
    const { key, most } = sheet.at(-1);
    expect(refusalOf(key, most + 1).reason).toMatch(/runs from/);
  });

  test('each house rule that can be switched is, and the log says so', async () => {
    const { game, match, texts } = await underWay(id);
    for (const key of liveSwitches(game)) {
      const isOn = !match.open.houseRules[key];
      expect(match.submit({ type: 'ruling', ruling: { type: 'house-rule', key, isOn } })).toBeUndefined();
      expect(match.open.houseRules[key]).toBe(isOn);
      expect(texts()).toContain(`The referee switches ${isOn ? 'on' : 'off'} “${houseRuleOf(game, key).title}”`);
    }
    expect(match.submit({ type: 'ruling', ruling: { type: 'house-rule', key: 'toString', isOn: true } }).rule).toBe(
      'table/referee',
    );
    playOn(match, 30);
  });

  test('a piece is removed, and a rewind brings it back', async () => {
    const { match, tools, texts } = await underWay(id);
    const [before, to] = [match.position, match.history.line.at(-1)];
    const piece = tools.pieces(match.open).at(-1).id;
    expect(match.submit({ type: 'edit', edit: tools.remove(piece) })).toBeUndefined();
    expect(tools.pieces(match.open).map(({ id }) => id)).not.toContain(piece);
    match.rewind(to);
    expect(match.position).toEqual(before);
    expect(texts().at(-1)).toMatch(/^The game was rewound/);
    expect(() => match.rewind(to + 1)).toThrow('cannot be rewound');
  });
});
