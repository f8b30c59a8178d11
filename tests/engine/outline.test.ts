import { expect, test } from 'vitest';
import { makeFlowchart, outlineOf } from '#engine/outline';
import { loadGame, RULESET_IDS, titleOfRuleset } from '#games/registry';
import { auctionRules } from './auction';

test('an outline tells decisions, branches and steps apart, and says where each leads', () => {
  const [{ kind, parts }] = outlineOf(auctionRules().chart);
  expect(kind).toBe('phase');
  expect(parts.slice(1, 4).map((part) => [part.kind, ...part.next.map(({ id }) => id)])).toEqual([
    ['step', 'strike'],
    ['decision', 'declared'],
    ['branch', 'parry', 'next'],
  ]);
});

test('the diagrams in the manual are those of the statecharts (to redraw them: npx vitest run outline -u)', async () => {
  const sections = await Promise.all(
    RULESET_IDS.map(async (id) => {
      const flowchart = makeFlowchart(outlineOf((await loadGame(id)).ruleset.chart));
      return `## ${titleOfRuleset(id)}\n\n\`\`\`mermaid\n${flowchart}\n\`\`\`\n`;
    }),
  );
  const introduction =
    '# Sequences of play\n\nDrawn from the statecharts by `holotable sequence`. A rounded step is a decision.\n';
  await expect([introduction, ...sections].join('\n')).toMatchFileSnapshot('../../docs/sequences.md');
});
