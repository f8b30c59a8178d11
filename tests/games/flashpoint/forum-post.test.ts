import { expect, test } from 'vitest';
import { forumPost } from '#games/flashpoint/forum-post';
import { at, attack, battle, END, fromTheStart, jump } from '../../rules/flashpoint/harness';

function postOf(name, format) {
  const { open } = battle({ blue: { ship: at('B3', 'frigate', { name }) }, red: { mark: at('H2', 'corvette') } }).play(
    attack('ship', 'mark'),
    END,
  );
  return forumPost(open, open.posts[0], format);
}

test('a post shows the arithmetic and what is left', () => {
  const post = postOf('Lancet', 'BBCode');
  expect(post).toContain('[b]blue: Test, round 2[/b]');
  expect(post).toContain('Lancet, turbolasers: 22 × 5/7 = 15 (15 shield)');
  expect(post).toContain('banks 0+15, armor 20/20, hull 15/15, systems 15/15');
  expect(post).toContain('Lancet (B3, heading SE): 6 AP left');
});

test('in BBCode, a name opens no tag and makes no link or mention', () => {
  const post = postOf('[/i][img]http://example.com/a[/img] <b> @all', 'BBCode');
  expect(post).toContain('［/i］［img］');
  expect(post).not.toMatch(/\[\/?img|<b>|http:\/\/|example\.com|@all/);
});

test.each([
  ['*a* _b_ [c](d) `e` <f> ~g~', '- \\*a\\* \\_b\\_ \\[c\\](d) \\`e\\` \\<f\\> \\~g\\~ hits'],
  ['1. One\n# Two', '- 1\\. One \\# Two hits'],
  ['- dash', '- \\- dash hits'],
])('in Markdown, the name %j stays text', (name, line) => {
  expect(postOf(name, 'Markdown')).toContain(line);
});

test('flashpoint/fog-of-war: a post names a jump’s destination, and nothing of a hidden garrison', () => {
  const { open } = fromTheStart({
    systems: ['blue', 'red'].map((holder) => ({ id: holder, name: `${holder} star`, holder })),
    blue: { ship: { design: 'frigate', system: 'blue' }, sentry: { design: 'infantry', system: 'blue' } },
    red: { foe: { design: 'frigate', system: 'red' } },
  }).play(jump('ship', 'red'));
  const post = forumPost(open, open.posts[0], 'Markdown');
  expect(post).toContain('ship jumps to red star');
  expect(post).not.toContain('sentry');
});
