import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Autosave } from '#app/storage/autosave';
import { transact } from '#app/storage/database';
import { deleteStoredGame, discloseStored, loadRows, loadStoredGame } from '#app/storage/games';
import { Match } from '#engine/match';
import { Random } from '#engine/random';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { NEW_TABLE } from '#machines/table/table-state';

const duel = await loadShipped('fc-duel');
const { game } = duel;

async function clear() {
  vi.restoreAllMocks();
  for (const id of (await loadRows()).keys()) await deleteStoredGame(id);
}
afterEach(clear);

/** A tab with no lock, as over plain http. */
class Tab {
  constructor(match, seed, base) {
    this.match = match;
    this.random = Random.seeded(seed);
    this.autosave = new Autosave('game', { game, match }, base);
  }

  static async begin() {
    const tab = new Tab(newMatch(duel, { seed: 1 }), 1);
    await tab.save();
    return tab;
  }

  static async open(seed) {
    const stored = await loadStoredGame('game');
    return stored && new Tab(new Match(game.ruleset, stored.save.setup, stored.save.entries), seed, stored.revision);
  }

  get entries() {
    return this.match.history.entries;
  }

  save() {
    return this.autosave.save(NEW_TABLE);
  }

  play() {
    const { match, random } = this;
    const [decision] = match.decisions;
    match.answer(decision.seat, match.question.sample(match.viewAt(decision.seat), decision, random));
    return this.save();
  }

  async stored() {
    return (await loadStoredGame(this.autosave.id.get()))?.save.entries;
  }
}

/** Each write fails as `fate` says: at once, as with a full disk, or later by an abort. */
function failWrites(fate) {
  for (const method of ['add', 'put']) {
    const real = IDBObjectStore.prototype[method];
    vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (...given) {
      const failure = fate();
      if (failure === 'full') throw new DOMException('No room', 'QuotaExceededError');
      const request = real.apply(this, given);
      if (failure === 'abort') request.addEventListener('success', () => this.transaction.abort());
      return request;
    });
  }
}

const loseConnection = () => transact('readonly', async ({ db }) => db.close());

const step = fc.record({
  tab: fc.nat(1),
  act: fc.constantFrom('play', 'play', 'play', 'play', 'save', 'reload', 'delete', 'lose connection'),
  waits: fc.boolean(),
});
const fates = fc.infiniteStream(fc.constantFrom('full', 'abort', ...Array(10).fill('stored')), { noHistory: true });

test('whatever fails under two writers, each stored game is a whole prefix of one that was played', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), fates, async (steps, fate) => {
    await clear();
    const tabs = [await Tab.begin(), await Tab.open(2)];
    const everyTab = [...tabs];
    failWrites(() => fate.next().value);

    async function expectWholeGames() {
      for (const id of (await loadRows()).keys()) {
        const { entries } = (await loadStoredGame(id)).save;
        const keys = await transact('readonly', (each) => each.objectStore('entries').getAllKeys());
        expect(keys.filter(([game]) => game === id)).toHaveLength(entries.length);
        expect(everyTab.map((tab) => tab.entries.slice(0, entries.length))).toContainEqual(entries);
      }
    }

    for (const [index, { tab: which, act, waits }] of steps.entries()) {
      const tab = tabs[which];
      if (act === 'delete') await deleteStoredGame('game');
      else if (act === 'lose connection') await loseConnection();
      else if (act === 'reload') {
        tabs[which] = (await Tab.open(index + 3)) ?? tab;
        everyTab.push(tabs[which]);
      } else if (!waits) void tab[act]();
      else {
        await tab[act]();
        const [problem, notice] = [tab.autosave.problem.get(), tab.autosave.notice.get()];
        seen.add(problem ?? notice);
        // Either all that this tab played is stored, or its player has been told.
        if (act === 'play' && !problem) expect((await tab.stored()).slice(0, tab.entries.length)).toEqual(tab.entries);
        await expectWholeGames();
      }
    }

    vi.restoreAllMocks();
    for (const tab of tabs) await tab.play();
    for (const tab of tabs) expect(await tab.stored()).toEqual(tab.entries);
    await Promise.all(everyTab.map(({ autosave }) => autosave.settled));
    await expectWholeGames();
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  for (const told of [
    /storage is full/,
    /would not store/,
    /Both are kept/,
    /had been deleted/,
    /Reload to catch up/,
  ]) {
    expect([...seen].join()).toMatch(told);
  }
});

test('a game with a gap, as the first release could leave, opens up to the gap and goes on as a copy', async () => {
  const first = await Tab.begin();
  for (let answers = 0; answers < 4; answers++) await first.play();
  await transact('readwrite', (each) => each.objectStore('entries').delete(['game', 2]));
  const tab = await Tab.open(2);
  expect(tab.entries).toEqual(first.entries.slice(0, 2));
  await tab.play();
  expect(await tab.stored()).toEqual(tab.entries);
});

test('table/secrets: a line that another tab adds to the log outlasts the playing tab’s saves', async () => {
  const tab = await Tab.begin();
  await discloseStored('game', 'branch');
  await tab.play();
  const disclosures = [{ kind: 'branch', entries: 1 }];
  expect((await loadStoredGame('game')).save.disclosures).toEqual(disclosures);
  expect(tab.match.disclosures).toEqual(disclosures);
  expect(tab.autosave.notice.get()).toBeUndefined();
});
