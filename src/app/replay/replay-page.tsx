import { sideIndex } from '#engine/roster';
import { useAttempt } from '../parts/use-attempt';
import '../table/table.css';
import './replay.css';
import { GitBranch } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from 'react-aria-components';
import type { Viewer } from '#engine/contract';
import { TABLE_RULES } from '#engine/refusals';
import { openHands, SPECTATOR } from '#engine/views';
import type { GameModule } from '#kit/game-module';
import { fullestViewer } from '#kit/report';
import { Choice } from '#kit/ui/controls/controls.tsx';
import type { GameUi } from '#kit/ui/game-ui';
import { MapChannel, MapContext } from '#kit/ui/map/map-channel';
import { RulesContext } from '#kit/ui/panel/rule-link.tsx';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import { GlossaryContext } from '#kit/ui/terms/terms.tsx';
import { addressOf } from '../address';
import { loadGameUi } from '../load-game-ui';
import { MapView } from '../map/map-view';
import { FoldedTools } from '../parts/folded-tools';
import { useLoaded } from '../parts/use-loaded';
import type { Playback } from '../playback/playback';
import { LogLines } from '../seat/log-lines';
import { Sheets } from '../seat/sheets';
import { branchGame, type OpenGame, openGame } from '../storage/open-game';
import { Reel } from './reel';
import { ReelPlayer } from './reel-player';
import { Transport } from './transport';

/** Each seek draws them all afresh. */
const LOG_LINES = 24;

interface Props {
  game: GameModule;
  playback: Playback;
}

function Progress({ game, playback }: Props) {
  const { open } = useStore(playback.shown).view;
  return (
    <h1>
      Replay: {game.progress(open)} <span className="phase">{game.progressInTurn?.(open)}</span>
    </h1>
  );
}

function SideColumn({ game, playback, ui }: Props & { ui: GameUi }) {
  const transcript = useStore(playback.shown);
  const { view, event } = transcript;
  return (
    <aside className="side-column">
      <Sheets game={game} ui={ui} view={view} subject={event && ui.subject(view.open, { event })} />
      <section className="log" aria-label="Log">
        <LogLines game={game} transcript={transcript} withDetails firstPage={LOG_LINES} />
      </section>
    </aside>
  );
}

/** Only the parts that show the place in the game follow it, so that a seek draws no more than it must. */
function Replay({ id, opened, ui }: { id: string; opened: OpenGame; ui: GameUi }) {
  const { game, match, table } = opened;
  const { open } = match;
  const mayKnowAll = open.result !== null || table.openHands;
  const [viewer, setViewer] = useState(table.openHands ? openHands(open) : fullestViewer(open));
  const [player] = useState(() => new ReelPlayer(game, new Reel(game, match, viewer)));
  const { playback } = player;
  const [rules] = useState([...game.ruleset.catalogue, ...TABLE_RULES]);
  const clearing = useRef<HTMLDivElement>(null);
  useEffect(() => () => player.stop(), [player]);

  function seeAs(chosen: Viewer) {
    setViewer(chosen);
    player.load(new Reel(game, match, chosen));
  }
  const [attempt, outcome] = useAttempt();
  const branch = async () => void (await branchGame(opened, player.reel.entriesBefore(player.place)));
  const viewers = [
    { value: SPECTATOR, label: 'Spectator' },
    ...open.sides.map(({ id, name }) => ({ value: [id], label: name })),
    { value: openHands(open), label: 'All secrets' },
  ];

  return (
    <RulesContext value={rules}>
      <GlossaryContext value={ui.glossary}>
        <main className="table replay" data-hotkeys>
          <MapView game={game} ui={ui} playback={playback} clearing={clearing} />
          <header className="top-strip">
            <a href={addressOf()}>Holotable</a>
            <Progress game={game} playback={playback} />
            <div className="tools">
              <FoldedTools label="More tools">
                {mayKnowAll ? (
                  <Choice label="Seen as" options={viewers} value={viewer} onChange={seeAs} />
                ) : (
                  <span className="quiet">Secrets open once the game is over</span>
                )}
                <Button className="button" onPress={() => attempt(branch)}>
                  <GitBranch size={16} /> Try something else from here
                </Button>
                <a className="button" href={addressOf({ view: 'report', game: id })}>
                  After-action report
                </a>
              </FoldedTools>
              <a className="button" href={addressOf({ game: id })}>
                Back to the game
              </a>
            </div>
          </header>
          <div className="under-strip">
            {outcome}
            <div className="chips since">
              What happened since a player last acted:
              {open.seats.map((seat) => (
                <Button key={seat.id} className="chip" onPress={() => player.playFrom(player.reel.lastActOf(seat.id))}>
                  <SideMark side={sideIndex(open, seat.side)}>{seat.name}</SideMark>
                </Button>
              ))}
            </div>
          </div>
          <div className="clearing" ref={clearing} />
          <SideColumn game={game} playback={playback} ui={ui} />
          <Transport player={player} />
        </main>
      </GlossaryContext>
    </RulesContext>
  );
}

export function ReplayPage({ query }: { query: URLSearchParams }) {
  const id = query.get('game') ?? '';
  const [map] = useState(() => new MapChannel());
  const loaded = useLoaded(async () => {
    const opened = await openGame(id);
    return { opened, ui: await loadGameUi(opened.game.ruleset.id) };
  });
  return <MapContext value={map}>{loaded && <Replay id={id} {...loaded} />}</MapContext>;
}
