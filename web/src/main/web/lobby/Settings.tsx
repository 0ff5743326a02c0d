// The controls for a room's settings, in the form that makes it, its lobby and its table.
import type { Settings } from "../server/rooms";
import { Pick, Switch } from "../table/room/controls";
import { Choices } from "../ui/Choices";
import { counted } from "../ui/words";
import { spanOf } from "./words";

interface Props {
  settings: Settings;
  onChange(change: Settings): void;
}

const PACES = [
  { id: "confirm", name: "Wait for everyone", hint: "Play goes on when all have passed" },
  { id: "timed", name: "Timed", hint: "A few seconds to respond; silence passes" },
];

const LAST_TURNS = [3, 4, 5, 6, 7, 8, 9];
const DEADLINES = [60, 300, 1800, 14_400, 43_200, 86_400, 259_200, 604_800];

/** The API may have set a number that is not among the usual ones. */
function numbers(usual: number[], set: number | null | undefined, name: (value: number) => string) {
  return [...new Set(set ? [...usual, set] : usual)].map((value) => [`${value}`, name(value)] as const);
}

export function RoomSettings(props: Props) {
  const { settings, onChange } = props;
  return (
    <>
      <Choices
        legend="When players may respond with a card"
        options={PACES}
        value={settings.pace ?? "confirm"}
        onChange={(pace) => onChange({ pace })}
      />
      <div class="fields">
        <LengthPick {...props} />
        <Pick
          label="Factions"
          options={[
            ["choice", "Players choose"],
            ["random", "Dealt at random"],
          ]}
          value={settings.deal ?? "choice"}
          onChange={(deal) => onChange({ deal })}
        />
        <DeadlinePick {...props} />
      </div>
      <ListedSwitch {...props} />
    </>
  );
}

export function LengthPick({ settings: { lastTurn }, onChange, label = "Turn limit" }: Props & { label?: string }) {
  return (
    <Pick
      label={label}
      options={[["", "Full game"], ...numbers(LAST_TURNS, lastTurn, (turns) => counted(turns, "turn"))]}
      value={`${lastTurn ?? ""}`}
      onChange={(value) => onChange({ lastTurn: Number(value) || null })}
    />
  );
}

export function DeadlinePick({ settings: { deadline }, onChange }: Props) {
  return (
    <Pick
      label="A bot answers after"
      options={[["", "No deadline"], ...numbers(DEADLINES, deadline, spanOf)]}
      value={`${deadline ?? ""}`}
      onChange={(value) => onChange({ deadline: Number(value) || null })}
    />
  );
}

export function ListedSwitch({ settings, onChange }: Props) {
  return (
    <Switch
      label="List on the front page"
      hint="While a seat is open, anyone can take it or watch"
      checked={!!settings.listed}
      onChange={(listed) => onChange({ listed })}
    />
  );
}
