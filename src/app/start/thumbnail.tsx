import { colourOf } from '#scene/palette';
import { THUMBNAIL_WIDTH, type Thumbnail } from '#scene/thumbnail';

export function ThumbnailView({ thumbnail }: { thumbnail: Thumbnail | undefined }) {
  const marks = thumbnail?.marks.map((mark, key) => ({ ...mark, key })) ?? [];
  return (
    <svg className="thumbnail" data-board={thumbnail?.board} viewBox={`0 0 ${THUMBNAIL_WIDTH} 1`} aria-hidden="true">
      {marks.map(({ key, x, y, side, heading }) =>
        side === undefined ? (
          <circle key={key} cx={x} cy={y} r={0.03} fill="#fff3" />
        ) : (
          <path
            key={key}
            d="M0 -.07L.05 .06L0 .03L-.05 .06Z"
            transform={`translate(${x} ${y}) rotate(${heading})`}
            fill={colourOf(side)}
          />
        ),
      )}
    </svg>
  );
}
