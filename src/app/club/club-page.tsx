import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from 'react-aria-components';
import { type Club, type ClubResult, playerKey, present, renaming } from '#files/club';
import { dayOf, makeResultsCsv, makeStandingsCsv, resultsOf, standingsOf } from '#files/standings';
import { RULESET_IDS, titleOfRuleset } from '#games/registry';
import { Choice, IconButton } from '#kit/ui/controls/controls.tsx';
import { Window } from '#kit/ui/controls/window.tsx';
import { rememberingProblem } from '#kit/ui/preferences';
import { useStore } from '#kit/ui/store';
import { listed } from '#support/words';
import { addressOf } from '../address';
import { PageHeader } from '../parts/page-parts';
import { useLoaded } from '../parts/use-loaded';
import { addToClub, CLUB_ID, club } from '../storage/club';
import { syncWithDisk } from '../storage/disk-copy';
import { downloadCsv } from '../storage/download';
import { randomName } from '../storage/games';
import { NameForm } from './name-form';
import { ResultForm } from './result-form';
import { shownGame, titleOfStandings } from './shown-game';
import { StandingsTable } from './standings-table';

const GAMES = [
  { value: '', label: 'All games' },
  ...RULESET_IDS.map((value) => ({ value, label: titleOfRuleset(value) })),
];

function resultText({ teams }: ClubResult): string {
  const named = (outcome: string) =>
    teams
      .filter((team) => team.outcome === outcome)
      .map(({ side, players }) => (players.length > 0 ? listed(players) : side));
  return named('win').length > 0
    ? `${named('win').join('; ')} beat ${named('loss').join('; ')}`
    : `${named('draw').join(' drew with ')}`;
}

const blankResult = (ruleset: string): ClubResult => ({
  id: `paper-${randomName()}`,
  ruleset,
  title: '',
  playedAt: Date.now(),
  changedAt: Date.now(),
  teams: [
    { side: 'Side 1', players: [], outcome: 'win' },
    { side: 'Side 2', players: [], outcome: 'loss' },
  ],
});

function Results({ results, onCorrect }: { results: readonly ClubResult[]; onCorrect(result: ClubResult): void }) {
  const [removed, setRemoved] = useState<ClubResult>();
  function setStanding(result: ClubResult, isRemoved: boolean) {
    addToClub({ results: [{ ...result, isRemoved, isByHand: true, changedAt: Date.now() }] });
    setRemoved(isRemoved ? result : undefined);
  }
  return (
    <>
      {removed && (
        <p className="notice row" role="status">
          Removed: {resultText(removed)}.
          <Button className="chip" onPress={() => setStanding(removed, false)}>
            Undo
          </Button>
        </p>
      )}
      {results.length === 0 && <p className="quiet">None yet. Each game that is finished here adds one.</p>}
      <ul className="club-results" aria-label="Results">
        {results.toReversed().map((result) => (
          <li key={result.id}>
            <time>{dayOf(result.playedAt)}</time>
            <span>
              {resultText(result)}
              <small className="quiet">
                {[titleOfRuleset(result.ruleset), result.title].filter(Boolean).join(' · ')}
              </small>
            </span>
            <IconButton icon={Pencil} label={`Correct “${resultText(result)}”`} onPress={() => onCorrect(result)} />
            <IconButton
              icon={Trash2}
              label={`Remove “${resultText(result)}”`}
              onPress={() => setStanding(result, true)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function MemberWindow({ records, name, onClose }: { records: Club; name: string; onClose(): void }) {
  const hasPlayed = resultsOf(records).some(({ teams }) =>
    teams.some(({ players }) => players.map(playerKey).includes(playerKey(name))),
  );
  function change(changes: Partial<Club>) {
    addToClub(changes);
    onClose();
  }
  return (
    <Window title={name} onClose={onClose}>
      <p className="quiet">
        A new name is used in every result. To join two spellings of one player, give one the other’s name.
      </p>
      <NameForm
        label="New name"
        action="Rename"
        first={name}
        onName={(to) => change(renaming(records, name, to, Date.now()))}
      />
      {!hasPlayed && (
        <Button
          className="button"
          onPress={() => change({ members: [{ id: playerKey(name), name, changedAt: Date.now(), isRemoved: true }] })}
        >
          Remove from the club
        </Button>
      )}
    </Window>
  );
}

export function ClubPage() {
  const isLoaded = useLoaded(() => syncWithDisk([`club-${CLUB_ID}.json`]).then(() => true));
  const [records, unsaved, shown] = [useStore(club), useStore(rememberingProblem), useStore(shownGame)];
  const [result, setResult] = useState<ClubResult>();
  const [member, setMember] = useState<string>();
  if (!isLoaded) return null;
  const ruleset = shown || undefined;
  const [results, standings] = [resultsOf(records, ruleset), standingsOf(records, ruleset)];

  return (
    <main className="page club">
      <PageHeader title="The club">
        <p>
          Two points for a win and one for a draw, and an Elo rating. The standings always follow from the results
          below.
        </p>
      </PageHeader>
      {unsaved && (
        <p role="alert" className="problem">
          This browser is not keeping the results, so export them before you leave. ({unsaved})
        </p>
      )}
      <section>
        <Choice label="Standings for" options={GAMES} value={shown} onChange={shownGame.set} />
        <StandingsTable
          title={titleOfStandings(ruleset)}
          standings={standings}
          toolsOf={({ name }) => <IconButton icon={Pencil} label={`Change ${name}`} onPress={() => setMember(name)} />}
        />
        <div className="chips">
          <NameForm
            label="New member’s name"
            action="Add member"
            onName={(name) => addToClub({ members: [{ id: playerKey(name), name, changedAt: Date.now() }] })}
          />
          <a className="button" href={addressOf({ view: 'projector' })} target="_blank" rel="noopener">
            Show on the projector
          </a>
          <Button className="button" onPress={() => downloadCsv('club-standings', makeStandingsCsv(records, ruleset))}>
            Export standings as CSV
          </Button>
        </div>
      </section>
      <section>
        <h2>Results</h2>
        <div className="chips">
          <Button className="button primary" onPress={() => setResult(blankResult(ruleset ?? RULESET_IDS[0] ?? ''))}>
            Add a result
          </Button>
          <Button className="button" onPress={() => downloadCsv('club-results', makeResultsCsv(records, ruleset))}>
            Export results as CSV
          </Button>
        </div>
        <Results results={results} onCorrect={setResult} />
      </section>
      {result && (
        <ResultForm
          title={
            present(records.results).some(({ id }) => id === result.id)
              ? 'Correct the result'
              : 'A result from a game on paper'
          }
          result={result}
          members={standingsOf(records)
            .map(({ name }) => name)
            .toSorted()}
          onClose={() => setResult(undefined)}
        />
      )}
      {member && <MemberWindow records={records} name={member} onClose={() => setMember(undefined)} />}
    </main>
  );
}
