import './replay.css';
import { useRef } from 'react';
import { Button } from 'react-aria-components';
import { afterAction, fullestViewer, linesPlayed, makeReportText, resultText } from '#kit/report';
import { required } from '#support/lookup';
import { addressOf } from '../address';
import { LuckGraph } from '../parts/luck-graph';
import { PageHeader } from '../parts/page-parts';
import { useAttempt } from '../parts/use-attempt';
import { useLoaded } from '../parts/use-loaded';
import { download } from '../storage/download';
import { openGame } from '../storage/open-game';
import { PlayerTable } from './player-table';
import { ReportPicture } from './report-picture';

const PIXELS_PER_UNIT = 2;

async function pngOf(svg: SVGSVGElement): Promise<Blob> {
  const { width, height } = svg.viewBox.baseVal;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * PIXELS_PER_UNIT, height * PIXELS_PER_UNIT);
  required(canvas.getContext('2d'), 'canvas to draw on').drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function ReportPage({ query }: { query: URLSearchParams }) {
  const id = query.get('game') ?? '';
  const picture = useRef<SVGSVGElement>(null);
  const [attempt, outcome] = useAttempt();
  const loaded = useLoaded(async () => {
    const { game, match } = await openGame(id);
    const lines = linesPlayed(game, match, fullestViewer(match.open));
    const seenEvents = lines.flatMap(({ seen }) => seen ?? []);
    return { match, lines, report: afterAction(game, match, seenEvents), rolls: lines.flatMap(({ rolls }) => rolls) };
  });
  if (!loaded) return null;
  const { match, lines, report, rolls } = loaded;
  const { scenario } = match.setup;
  const savePicture = async () =>
    void download(`${scenario.id}-report.png`, await pngOf(required(picture.current, 'picture')));

  return (
    <main className="page">
      <PageHeader title={`${scenario.title}: after action`}>
        <p>{resultText(match.open)}</p>
      </PageHeader>
      <div className="actions">
        <a className="button" href={addressOf({ view: 'replay', game: id })}>
          Replay
        </a>
        <Button className="button" onPress={() => attempt(savePicture)}>
          Save as a picture
        </Button>
        <Button className="button" onPress={() => download(`${scenario.id}-report.txt`, makeReportText(match, lines))}>
          Save as text
        </Button>
      </div>
      {outcome}
      <PlayerTable open={match.open} lines={lines} />
      <ReportPicture ref={picture} title={scenario.title} open={match.open} report={report} rolls={rolls} />
      {rolls.length > 0 && (
        <section>
          <h2>Luck against expectation</h2>
          <LuckGraph open={match.open} rolls={rolls} />
        </section>
      )}
    </main>
  );
}
