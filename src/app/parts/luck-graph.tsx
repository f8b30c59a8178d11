import { sideIndex } from '#engine/roster';
import './luck-graph.css';
import type { OpenState } from '#engine/contract';
import { DIE_FACES, type Roll } from '#engine/dice';
import { type Luck, luckOf, luckText } from '#engine/luck';
import { Die } from '#kit/ui/sheet/die.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';

function Faces({ luck: { count, byFace } }: { luck: Luck }) {
  const expected = count / DIE_FACES.length;
  const heightOf = (times: number) => `${(100 * times) / Math.max(...byFace)}%`;
  return (
    <ol className="luck-faces">
      {DIE_FACES.map((face) => {
        const times = byFace[face - 1] ?? 0;
        return (
          <li key={face}>
            <span className="column">
              <span className="rolled" style={{ height: heightOf(times) }} />
              <span className="expected" style={{ bottom: heightOf(expected) }} />
            </span>
            <Die face={face} size={18} />
            {times}
          </li>
        );
      })}
    </ol>
  );
}

/** Each seat's dice against what fair dice would give. */
export function LuckGraph({ open, rolls }: { open: OpenState; rolls: readonly Roll[] }) {
  return (
    <div className="luck">
      {open.seats.map(({ id, name, side }) => {
        const luck = luckOf(rolls, id);
        return (
          <section key={id} aria-label={`Dice of ${name}`} style={sideStyle(sideIndex(open, side))}>
            <SideMark side={sideIndex(open, side)}>{name}</SideMark>
            {luck && <Faces luck={luck} />}
            <p className="quiet">{luck ? luckText(luck) : 'No dice yet.'}</p>
          </section>
        );
      })}
      <p className="quiet">The dashed line is what fair dice give on average. They stay in the range 19 times in 20.</p>
    </div>
  );
}
