import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../i18n";
import { today } from "./record";

/** It keeps looking, since a timer set for midnight runs late on a device that has slept. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export function datedTitle(day: string): string {
  const date = new Date(day).toLocaleDateString(language(), { day: "numeric", month: "long", timeZone: "UTC" });
  return `${t("daily.title")} · ${date}`;
}
