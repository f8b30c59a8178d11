import type { View } from '#engine/contract';
import type { Submission } from '#engine/history';

export interface TaskProps {
  view: View;
  /** False if the input is refused; the card then says why. */
  rule(input: Submission): boolean;
}
