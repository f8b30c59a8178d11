import { Check } from 'lucide-react';
import { ToggleButton } from 'react-aria-components';
import { reactionOutlook } from '#games/mneme/outlook';
import { Picker } from '#kit/ui/controls/chips.tsx';
import { RuleLink } from '#kit/ui/panel/rule-link.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { shipOf } from '#rules/mneme/battle';
import { stationOf } from '#rules/mneme/crew';
import { systemOf } from '#rules/mneme/damage/systems';
import { ROLE_NAMES, systemName } from '#rules/mneme/names';
import { INITIATIVE_PRICE, reactionsLeft } from '#rules/mneme/reactions/budget';
import { lastDeclared, refuseReaction, withPayment, withReaction } from '#rules/mneme/reactions/declaring';
import { REACTIONS, type Reaction } from '#rules/mneme/reactions/reaction';
import type { Battle, Ship, ShipId } from '#rules/mneme/state';
import { totalOf } from '#rules/mneme/tasks';
import { unique } from '#support/lists';
import { signed } from '#support/words';
import { SOURCE_NAMES } from '../crew-board';

interface Props {
  /** With the reactions that come before this one declared. */
  battle: Battle;
  ship: ShipId;
  wish: Reaction;
  isChosen: boolean;
  onChange(wish: Reaction | undefined): void;
}

function titleOf(ship: Ship, { type, system }: Reaction): string {
  return system ? `${REACTIONS[type].name}: ${systemName(systemOf(ship, system))}` : REACTIONS[type].name;
}

/** Who makes the reaction, which of their reactions they spend, and who helps. Each shows only if there is a choice. */
function Particulars({ battle, ship: id, wish, onChange }: Props) {
  const ship = shipOf(battle, id);
  const { helper, using, ...bare } = wish;
  const roles = ship.crew.map(({ role }) => role);
  const optionsFor = (able: typeof roles) => able.map((value) => ({ value, label: ROLE_NAMES[value] }));
  const makers = roles.filter((role) => withPayment(battle, ship, { ...bare, role }));
  const helpers = roles.filter((role) => withPayment(battle, ship, { ...wish, helper: role }));
  const sources = unique(reactionsLeft(stationOf(ship, wish.role)));
  return (
    <>
      <Picker
        label="By"
        options={makers.length > 1 ? optionsFor(makers) : []}
        isOn={(role) => role === wish.role}
        onPress={(role) =>
          onChange(
            helper && withPayment(battle, ship, { ...bare, role, helper })
              ? { ...bare, role, helper }
              : { ...bare, role },
          )
        }
      />
      <Picker
        label="Spend"
        options={sources.length > 1 ? sources.map((value) => ({ value, label: SOURCE_NAMES[value] })) : []}
        isOn={(source) => source === (using ?? sources[0])}
        onPress={(source) => onChange({ ...wish, using: source })}
      />
      <Picker
        label="Aided by"
        options={optionsFor(helpers)}
        isOn={(role) => role === helper}
        onPress={(role) => onChange(role === helper ? { ...bare, ...(using && { using }) } : { ...wish, helper: role })}
      />
    </>
  );
}

export function ReactionCard(props: Props) {
  const { battle, wish, isChosen, onChange } = props;
  const ship = shipOf(battle, props.ship);
  const title = titleOf(ship, wish);
  const reaction = withPayment(battle, ship, wish);
  if (!reaction) {
    const refusal = refuseReaction(battle, ship, wish);
    return (
      <p className="reaction barred quiet">
        <RuleLink rule={refusal?.rule ?? REACTIONS[wish.type].rule}>
          <b>{title}.</b> {refusal?.reason}
        </RuleLink>
      </p>
    );
  }
  const after = withReaction(battle, ship.id, reaction);
  const { brief, detail } = reactionOutlook(battle, after);
  const dm = `DM${signed(totalOf(lastDeclared(after).dms))}`;
  const who = ROLE_NAMES[reaction.role];
  const isTrade = reaction.using === 'initiative';
  return (
    <section className="reaction" aria-label={title} data-chosen={isChosen || undefined}>
      <ToggleButton
        className="reaction-head"
        isSelected={isChosen}
        onChange={(isOn) => onChange(isOn ? wish : undefined)}
      >
        <span className="tick">{isChosen && <Check size={13} />}</span>
        <span>
          <b>{title}</b>
          <small data-trade={isTrade || undefined}>
            {isTrade
              ? `Costs ${INITIATIVE_PRICE} initiative, for the ${who} at ${dm}`
              : `Costs the ${who} a reaction, at ${dm}`}
          </small>
        </span>
        <strong>{brief}</strong>
      </ToggleButton>
      <p className="quiet">
        <Explained>{detail}</Explained>{' '}
        <RuleLink rule={REACTIONS[wish.type].rule}>
          <u>Rule</u>
        </RuleLink>
      </p>
      {isChosen && <Particulars {...props} />}
    </section>
  );
}
