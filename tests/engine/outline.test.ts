import { expect, test } from 'vitest';
import { makeFlowchart, outlineOf } from '#engine/outline';
import { loadGame, RULESET_IDS, titleOfRuleset } from '#games/registry';
import { auctionRules } from './auction';

test('an outline tells decisions, branches and steps apart, and says where each leads', () => {
  const [{ kind, parts }] = outlineOf(auctionRules().machine);
  expect(kind).toBe('phase');
  expect(parts.slice(1, 4)).toMatchObject([
    { kind: 'step', next: [{ id: 'strike' }] },
    { kind: 'decision', next: [{ id: 'declared' }] },
    { kind: 'branch', next: [{ id: 'parry' }, { id: 'next' }] },
  ]);
});

test('the diagrams in the manual are those of the statecharts (to redraw them: npx vitest run outline -u)', async () => {
  const sections = await Promise.all(
    RULESET_IDS.map(async (id) => {
      const flowchart = makeFlowchart(outlineOf((await loadGame(id)).ruleset.machine));
      return `## ${titleOfRuleset(id)}\n\n\`\`\`mermaid\n${flowchart}\n\`\`\`\n`;
    }),
  );
  const introduction =
    '# Sequences of play\n\nDrawn from the statecharts by `holotable sequence`. A rounded step is a decision.\n';
  await expect([introduction, ...sections].join('\n')).toMatchFileSnapshot('../../docs/sequences.md');
});
