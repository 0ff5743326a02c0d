import { useState } from "preact/hooks";
import { usePreference } from "../../server/preferences";
import { Problem } from "../../ui/Problem";
import { canNotify, chime } from "./attention";
import { Switch } from "./controls";

/** How this browser calls its user to a move. */
export function Alerts() {
  const [sound, setSound] = usePreference("sound");
  const [notify, setNotify] = usePreference("notify");
  const [problem, setProblem] = useState<string>();

  async function askToNotify(on: boolean) {
    setProblem(undefined);
    setNotify(on ? "on" : "");
    if (!on || (await Notification.requestPermission()) === "granted") return;
    setNotify("");
    setProblem("This browser blocks notifications for this site. Allow them in its settings, then try again.");
  }

  function toggleSound(on: boolean) {
    setSound(on ? "on" : "");
    if (on) chime();
  }

  return (
    <div class="alerts">
      <Switch
        label="Notify me of my move"
        hint={canNotify() ? "While a Sietch tab is open in the background" : "Needs a page on https"}
        checked={!!notify}
        disabled={!canNotify()}
        onChange={askToNotify}
      />
      <Switch label="Play a sound" hint="A short chime when you are awaited" checked={!!sound} onChange={toggleSound} />
      <Problem text={problem} />
    </div>
  );
}
