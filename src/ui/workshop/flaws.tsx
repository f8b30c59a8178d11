import type { Flaw } from '../../files/problems';
import { placeInWords } from './field-names';

export function Flaws({ flaws }: { flaws: readonly Flaw[] | undefined }) {
  const lines = flaws?.map(({ path, message }) => (path.length > 0 ? `${placeInWords(path)}: ${message}` : message));
  return (
    lines && (
      <p className="problem flaws" role="status">
        {lines.join('\n')}
      </p>
    )
  );
}
