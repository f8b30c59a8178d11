import { useState } from 'react';
import { Button, Input, Label, TextField } from 'react-aria-components';
import { MOST_SEATS, MOST_SIDES } from '#engine/scenario';
import { type ClubResult, playerKey, type Team } from '#files/club';
import { dayOf } from '#files/standings';
import { RULESET_IDS, titleOfRuleset } from '#games/registry';
import { Chip } from '#kit/ui/controls/chips.tsx';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { Window } from '#kit/ui/controls/window.tsx';
import { hasRepeats, toggled } from '#support/lists';
import { useAttempt } from '../parts/use-attempt';
import { addToClub } from '../storage/club';
import { LONGEST_NAME, parseName } from './names';

const GAMES = RULESET_IDS.map((value) => ({ value, label: titleOfRuleset(value) }));
const DRAW = -1;

const namesIn = (typed: string) => typed.split(',').flatMap((name) => parseName(name) ?? []);

/** Noon on that day, unless it is the day that the result already has. */
function timeOn(day: string, { playedAt }: ClubResult): number {
  const time = day === dayOf(playedAt) ? playedAt : new Date(`${day}T12:00`).getTime();
  if (time >= 0) return time;
  throw new Error('Give the day on which it was played.');
}

interface Props {
  title: string;
  result: ClubResult;
  members: readonly string[];
  onClose(): void;
}

export function ResultForm({ title: heading, result, members, onClose }: Props) {
  const [form, setForm] = useState({
    ...result,
    day: dayOf(result.playedAt),
    winner: result.teams.findIndex(({ outcome }) => outcome === 'win'),
    sides: result.teams.map(({ side, players }, key) => ({ key, side, players, typed: players.join(', ') })),
  });
  const [attempt, failure] = useAttempt();
  const change = (changes: Partial<typeof form>) => setForm({ ...form, ...changes });
  const setPlayers = (key: number, typed: string, players = namesIn(typed)) =>
    change({ sides: form.sides.map((each) => (each.key === key ? { ...each, typed, players } : each)) });

  function save(): undefined {
    const outcomeOf = (key: number) => (form.winner === DRAW ? 'draw' : form.winner === key ? 'win' : 'loss');
    const teams = form.sides.map(({ key, side, players }): Team => ({ side, players, outcome: outcomeOf(key) }));
    const people = teams.flatMap(({ players }) => players.map(playerKey));
    if (people.length === 0) throw new Error('Name at least one player.');
    if (teams.some(({ players }) => players.length > MOST_SEATS))
      throw new Error(`A side has ${MOST_SEATS} players at most.`);
    if (hasRepeats(people.filter((key) => !key.endsWith('(computer)')))) throw new Error('A player is named twice.');
    const { ruleset, title } = form;
    addToClub({
      results: [
        {
          id: result.id,
          ruleset,
          title: parseName(title) ?? '',
          teams,
          playedAt: timeOn(form.day, result),
          changedAt: Date.now(),
          isByHand: true,
        },
      ],
    });
    onClose();
  }

  return (
    <Window title={heading} onClose={onClose}>
      <Choice label="Game" options={GAMES} value={form.ruleset} onChange={(ruleset) => change({ ruleset })} />
      <div className="result-fields">
        <TextField value={form.title} maxLength={LONGEST_NAME} onChange={(title) => change({ title })}>
          <Label>Scenario</Label>
          <Input placeholder="Optional" />
        </TextField>
        <TextField type="date" value={form.day} onChange={(day) => change({ day })}>
          <Label>Date</Label>
          <Input />
        </TextField>
        {form.sides.map(({ key, side, players, typed }) => (
          <div key={key}>
            <TextField value={typed} onChange={(text) => setPlayers(key, text)}>
              <Label>Players for {side}</Label>
              <Input placeholder="Names, with commas between" />
            </TextField>
            <div className="chips">
              {members.map((name) => (
                <Chip
                  key={name}
                  label={`${name} for ${side}`}
                  isOn={players.includes(name)}
                  onPress={() => setPlayers(key, toggled(players, name).join(', '), toggled(players, name))}
                >
                  {name}
                </Chip>
              ))}
            </div>
          </div>
        ))}
      </div>
      <div className="row">
        <Choice
          label="Winner"
          options={[
            ...form.sides.map(({ key, side }) => ({ value: key, label: `${side} won` })),
            { value: DRAW, label: 'A draw' },
          ]}
          value={form.winner}
          onChange={(winner) => change({ winner })}
        />
        {form.sides.length < MOST_SIDES && (
          <Button
            className="chip"
            onPress={() =>
              change({
                sides: [
                  ...form.sides,
                  { key: form.sides.length, side: `Side ${form.sides.length + 1}`, players: [], typed: '' },
                ],
              })
            }
          >
            Another side
          </Button>
        )}
      </div>
      {failure}
      <div className="actions">
        <Button className="button primary" onPress={() => attempt(save)}>
          Save the result
        </Button>
      </div>
    </Window>
  );
}
