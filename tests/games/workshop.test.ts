import { describe, expect, test } from 'vitest';
import { openHands } from '#engine/views';
import { newMatch } from '#files/new-match';
import { withValueAt } from '#files/paths';
import { checkScenario } from '#files/scenario-file';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { loadGame, RULESET_IDS } from '#games/registry';
import { snapToCell } from '#scene/cells';

describe.each(RULESET_IDS)('the workshop of %s', async (ruleset) => {
  const [game, workshop, { designs, tables }] = await Promise.all(
    [loadGame, loadWorkshop, shippedData].map((load) => load(ruleset)),
  );
  function opening(draft) {
    const { value: scenario, problems } = checkScenario(game, draft);
    expect(problems).toBeUndefined();
    const match = newMatch({ game, scenario }, { seed: 1 });
    return match.view(openHands(match.open));
  }

  test('shows a player’s own design on the map, with its reach', () => {
    const own = { ...designs[0], id: 'mine', name: 'Mine' };
    const view = opening({ ...workshop.starter('mine'), designs: [own], ...(workshop.tablesSchema && { tables }) });
    const [{ id }] = game.referee.pieces(view.open);
    expect(game.scene(view).pieces.map((piece) => piece.id)).toContain(id);
    expect(workshop.reach(view, id)).not.toEqual([]);
  });

  test('previews each shipped design with no other unit on its side', () => {
    for (const { id } of designs) {
      const view = opening(workshop.starter(id));
      const { open } = workshop.alone?.(view) ?? view;
      expect(
        game.referee.pieces(open).filter(({ side }) => side === 'blue'),
        id,
      ).toHaveLength(1);
    }
  });

  test('puts a new unit where the map was clicked', () => {
    const starter = workshop.starter(designs[0].id);
    const { board, pieces } = game.scene(opening(starter));
    const at = board.kind === 'zones' ? pieces[0].at : { x: pieces[0].at.x, y: pieces[0].at.y + 2 };
    const unit = workshop.placed(workshop.newUnit('added', designs[0]), { at, heading: 0 }, starter);
    const units = starter.sides[0][workshop.unitsField];
    const draft = withValueAt(starter, ['sides', 0, workshop.unitsField], [...units, unit]);
    const added = game.scene(opening(draft)).pieces.find(({ id }) => id === 'added');
    const { x, y } = snapToCell(board, at);
    expect(snapToCell(board, added.at)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
  });
});
