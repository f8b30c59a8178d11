import './readings.css';
import type { ReactNode } from 'react';
import type { Model } from '#scene/model';
import { Explained } from '../terms/terms';
import { Portrait } from './portrait';

/** A piece's main figures by name, after its portrait if there is a `model`. */
export function Readings({ values, model }: { values: Record<string, ReactNode>; model?: Model }) {
  return (
    <div className="piece-readings">
      {model && <Portrait model={model} size={36} />}
      <dl>
        {Object.entries(values).map(([name, value]) => (
          <div key={name}>
            <dt>
              <Explained>{name}</Explained>
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
