import type { VNode } from "preact";
import { t } from "../i18n";
import { type Configure, MODES, type Team, type View } from "../protocol";
import { may, TEAMS, teamName } from "../room/reading";
import { act } from "../room/session";
import { Segments, Select, Switch } from "../ui/Choices";
import { Sheet } from "../ui/Sheet";
import "./sheets.css";

const SECONDS = [0, 15, 30, 45, 60, 90, 120, 180, 300];

const numbers = (from: number, to: number): [number, string][] =>
  Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);

export function HouseRules({ view }: { view: View }): VNode {
  const { settings } = view.room;
  const { has_teams, length_rule, writes_ahead } = MODES[settings.mode];
  const disabled = !may(view, "configure");
  const set = (changes: Omit<Configure, "type" | "n">): unknown => act({ type: "configure", ...changes });
  const sides: readonly (Team | null)[] = writes_ahead ? [] : has_teams ? TEAMS : [null];
  const byChance = [null, t("rules.automatic")] as const;

  return (
    <Sheet title={t("rules.title")}>
      {disabled && <p class="soft">{t("rules.host_only")}</p>}
      {!disabled && view.game && <p class="soft">{t("rules.next_game")}</p>}
      {length_rule === "goal" && (
        <Select
          label={t("rules.goal")}
          value={settings.goal}
          options={numbers(5, 30)}
          disabled={disabled}
          onChange={(goal) => set({ goal })}
        />
      )}
      {length_rule === "rounds" && (
        <Select
          label={t("rules.rounds")}
          value={settings.rounds}
          options={numbers(1, 30)}
          disabled={disabled}
          onChange={(rounds) => set({ rounds })}
        />
      )}
      <p class="setting-name">{t("rules.wedge")}</p>
      <Segments
        label={t("rules.wedge")}
        value={settings.wedge}
        options={([36, 44, 56] as const).map((width) => [width, t(`rules.wedge_${width}`)])}
        disabled={disabled}
        onChange={(wedge) => set({ wedge })}
      />
      <Switch
        on={settings.whole_bullseye}
        note={t("rules.whole_note")}
        disabled={disabled}
        onChange={(on) => set({ whole_bullseye: on })}
      >
        {t("rules.whole")}
      </Switch>

      {sides.length > 0 && <h3>{t("rules.first")}</h3>}
      {has_teams && (
        <Select
          label={t("rules.first_team")}
          value={settings.first_team}
          options={[byChance, ...TEAMS.map((team) => [team, teamName(team)] as const)]}
          disabled={disabled}
          onChange={(team) => set({ first_team: team })}
        />
      )}
      {sides.map((team) => {
        const seats = view.seats.filter((seat) => !team || seat.team === team);
        const others = view.seats.filter((seat) => !seats.includes(seat) && settings.first_psychics.includes(seat.id));
        return (
          <Select
            key={team}
            label={team ? t("rules.first_psychic_of", { team: teamName(team) }) : t("rules.first_psychic")}
            value={seats.find(({ id }) => settings.first_psychics.includes(id))?.id ?? null}
            options={[byChance, ...seats.map(({ id, name }) => [id, name] as const)]}
            disabled={disabled}
            onChange={(id) =>
              set({ first_psychics: [...others.slice(0, 1).map((seat) => seat.id), ...(id ? [id] : [])] })
            }
          />
        );
      })}

      <h3>{t("rules.timers")}</h3>
      {(has_teams ? (["clue", "dial", "call"] as const) : (["clue", "dial"] as const)).map((phase) => {
        const value = settings[`${phase}_seconds`];
        return (
          <Select
            key={phase}
            label={t(`rules.${phase}_timer`)}
            note={t(phase === "clue" && writes_ahead ? "rules.write_timer_note" : `rules.${phase}_timer_note`)}
            value={value}
            options={[...new Set([...SECONDS, value])].map((count) => [
              count,
              count ? t("rules.seconds", { count }) : t("rules.off"),
            ])}
            disabled={disabled}
            onChange={(seconds) => set({ [`${phase}_seconds`]: seconds })}
          />
        );
      })}
    </Sheet>
  );
}
