import type { FieldProblem } from '#files/problems';
import { placeInWords } from './field-names';

export function Problems({ problems }: { problems: readonly FieldProblem[] | undefined }) {
  const lines = problems?.map(({ path, message }) => (path.length > 0 ? `${placeInWords(path)}: ${message}` : message));
  return (
    lines && (
      <p className="problem flaws" role="status">
        {lines.join('\n')}
      </p>
    )
  );
}
