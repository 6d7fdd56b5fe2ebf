import type { VNode } from "preact";
import { t } from "../../i18n";
import { EVERYONE, type Story } from "../../protocol";
import { type PlayView, teamName, teamWithId } from "../../session/selectors";
import { Face, type Look } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { playersOf, type Step, stepsOf } from "./outcome";
import "./podium.css";

const MOST_IN_A_GROUP = 12;
const MOST_ON_A_STEP = 6;

type Named = Look & { name: string };

interface Props {
  view: PlayView;
  story: Story;
}

export function Podium({ view, story }: Props): VNode {
  const steps = stepsOf(view);
  if (steps.length)
    return (
      <ol class="podium">
        {steps.map((step) => (
          <PodiumStep key={step.place} view={view} story={story} step={step} alone={steps.length === 1} />
        ))}
      </ol>
    );
  return (
    <div class="podium together">
      <Faces people={playersOf(story, [EVERYONE])} most={MOST_IN_A_GROUP} />
    </div>
  );
}

function PodiumStep({ view, story, step, alone }: Props & { step: Step; alone: boolean }): VNode {
  const { place, score, sides } = step;
  const teams = sides.flatMap((side) => teamWithId(view, side) ?? []);
  const people = playersOf(story, sides);
  return (
    <li class={`step step-${place}`} style={teams.length === 1 ? { "--team": `var(--${teams[0]})` } : undefined}>
      <Faces people={people} most={alone ? MOST_IN_A_GROUP : place === 1 ? MOST_ON_A_STEP : MOST_ON_A_STEP - 2} />
      <div class="block">
        <b role="img" aria-label={t("recap.place", { place })}>
          {place}
        </b>
        <span class={teams.length > 1 ? "step-teams level" : "step-teams"}>
          {" "}
          {teams.map((team) => (
            <span key={team} class="step-team">
              <Icon name={team} /> <bdi class="clipped">{teamName(view, team)}</bdi>
            </span>
          ))}
        </span>{" "}
        <span>{t("reveal.points", { count: score })}</span>
      </div>
    </li>
  );
}

/** Each with a name. If they are more than `most`, the last place counts the rest. */
export function Faces({ people, most }: { people: readonly Named[]; most: number }): VNode {
  const shown = people.length > most ? people.slice(0, most - 1) : people;
  return (
    <ul class={`faces ${people.length === 1 ? "one" : people.length > 4 ? "lots" : ""}`}>
      {shown.map((person, index) => (
        <li key={index}>
          <Face look={person} />
          <bdi class="clipped">{person.name}</bdi>
        </li>
      ))}
      {shown !== people && <li class="soft">{t("players.more", { count: people.length - shown.length })}</li>}
    </ul>
  );
}
