import type { AnyStateMachine, AnyStateNode } from 'xstate';
import type { StepId } from './contract';
import type { StepMeta } from './steps';

/** A statechart as players would read it. Every diagram of a sequence of play is drawn from this. */
export interface Outline {
  id: StepId;
  title: string;
  kind: 'phase' | 'decision' | 'branch' | 'step';
  parts: Outline[];
  /** Where play may go next, in the order tried. */
  next: { id: StepId; title: string }[];
}

const labelOf = ({ id, description = id }: AnyStateNode) => ({ id, title: description });

function outlineOfNode(node: AnyStateNode): Outline {
  const parts = Object.values(node.states).map(outlineOfNode);
  const next = (node.always ?? []).flatMap(({ target = [] }) => target.map(labelOf));
  const leafKind = (node.meta as StepMeta | undefined)?.question ? 'decision' : next.length > 1 ? 'branch' : 'step';
  return { ...labelOf(node), kind: parts.length > 0 ? 'phase' : leafKind, parts, next };
}

export function outlineOf(machine: AnyStateMachine): Outline[] {
  return Object.values(machine.root.states).map(outlineOfNode);
}

export function contains(outline: Outline, step: StepId): boolean {
  return outline.id === step || outline.parts.some((part) => contains(part, step));
}

const SHAPES = { decision: ['([', '])'], branch: ['{', '}'], step: ['[', ']'] } as const;

/** As a Mermaid flowchart. Decisions are rounded. */
export function makeFlowchart(outlines: readonly Outline[]): string {
  // A prefix keeps a step called `end` or `call` from being read as a keyword.
  const nameOf = (id: StepId) => `s_${id.replaceAll(/\W/g, '_')}`;
  const nodes = ({ id, title, kind, parts }: Outline): string[] =>
    kind === 'phase'
      ? [`subgraph ${nameOf(id)} ["${title}"]`, ...parts.flatMap(nodes).map((line) => `  ${line}`), 'end']
      : [`${nameOf(id)}${SHAPES[kind][0]}"${title}"${SHAPES[kind][1]}`];
  const arrows = ({ id, next, parts }: Outline): string[] => [
    ...next.map((target) => `${nameOf(id)} --> ${nameOf(target.id)}`),
    ...parts.flatMap(arrows),
  ];
  return ['flowchart TD', ...[...outlines.flatMap(nodes), ...outlines.flatMap(arrows)].map((line) => `  ${line}`)].join(
    '\n',
  );
}
