import { Hourglass, Play, Users } from 'lucide-react';
import { titleOfRuleset } from '#games/registry';
import { addressOf } from '../address';
import type { Showcase } from './pictures/showcase';

function Game({ game: { ruleset, picture, scenarios } }: { game: Showcase[number] }) {
  return (
    <section className="game">
      <header>
        <img src={picture} alt="" width={800} height={500} />
        <h2>{titleOfRuleset(ruleset)}</h2>
      </header>
      <ul>
        {scenarios.map(({ id, title, summary, picture, players, length }) => (
          <li key={id}>
            <a href={addressOf({ setup: id })} title={summary}>
              <img src={picture} alt="" width={160} height={120} loading="lazy" />
              <strong>{title}</strong>
              <span>
                <Users size={12} /> {players}
              </span>
              <span>
                <Hourglass size={12} /> Up to {length}
              </span>
            </a>
          </li>
        ))}
      </ul>
      <a className="demonstration" href={addressOf({ scenario: scenarios[0]?.id ?? '', players: 'captain' })}>
        <Play size={12} /> Watch two captains play it
      </a>
    </section>
  );
}

export function GameShelf({ showcase }: { showcase: Showcase }) {
  return (
    <div className="game-shelf">
      {showcase.map((game) => (
        <Game key={game.ruleset} game={game} />
      ))}
    </div>
  );
}
