import { isData, valueAt } from '#files/paths';
import type { FieldProblem, Path } from '#files/problems';
import { placeInWords } from './field-names';

/** From the innermost listed thing that has a name, such as "Shrike, hex" and not "Sides 2 ships 1 hex". */
function placeIn(whole: unknown, path: Path): string {
  const nameAt = (depth: number) => {
    const item = typeof path[depth] === 'number' && valueAt(whole, path.slice(0, depth + 1));
    return isData(item) ? (item.name ?? item.id) : undefined;
  };
  const depth = path.findLastIndex((_, each) => nameAt(each));
  if (depth < 0) return placeInWords(path);
  return [nameAt(depth), placeInWords(path.slice(depth + 1)).toLowerCase()].filter(Boolean).join(', ');
}

interface Props {
  problems: readonly FieldProblem[] | undefined;
  /** What their paths lead into. */
  within?: unknown;
}

export function Problems({ problems, within }: Props) {
  const lines = problems?.map(({ path, message }) =>
    path.length > 0 ? `${placeIn(within, path)}: ${message}` : message,
  );
  return (
    lines && (
      <p className="problem flaws" role="status">
        {lines.join('\n')}
      </p>
    )
  );
}
