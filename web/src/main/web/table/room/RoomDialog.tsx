import { useState } from "preact/hooks";
import { Notices } from "../../lobby/Oversight";
import { RoomLinks } from "../../lobby/RoomLinks";
import { RoomModules } from "../../lobby/RoomModules";
import { DeadlinePick, ListedSwitch } from "../../lobby/Settings";
import { termsOf } from "../../lobby/words";
import { Disclaimer } from "../../ui/Brand";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { useRequest } from "../../ui/useRequest";
import { titleOf } from "../../ui/words";
import { Alerts } from "./Alerts";
import { useAround } from "./context";
import { Tabs } from "./controls";
import { FairPlay } from "./FairPlay";
import { OwnSeat, Players } from "./Players";
import { WebhookForm } from "./WebhookForm";

export function RoomDialog({ onClose }: { onClose(): void }) {
  const { room, keys, host } = useAround();
  const [tab, setTab] = useState("players");
  const { problem, run } = useRequest();
  const running = room.state === "running";
  const tabs = {
    players: "Players",
    ...(room.you !== undefined && { seat: "My seat" }),
    ...(host && running && { host: "Host" }),
    fair: "Fair play",
  };

  return (
    <Dialog title="Room" onClose={onClose}>
      <Tabs label="Parts of the room" tabs={tabs} value={tab} onChange={setTab} />
      {tab === "players" && (
        <>
          <p>
            {titleOf(room.profile)}, {termsOf(room)}.
          </p>
          <RoomModules room={room} />
          <Players />
          <RoomLinks room={room} />
          <Notices notices={room.notices} />
          <Disclaimer />
        </>
      )}
      {tab === "seat" && room.you !== undefined && (
        <>
          {running && <OwnSeat seat={room.you} onChanged={onClose} />}
          <RoomLinks room={room} keys={keys} />
          <Alerts />
        </>
      )}
      {tab === "host" && host && (
        <>
          <DeadlinePick settings={room} onChange={(change) => run(() => host.change(change))} />
          <ListedSwitch settings={room} onChange={(change) => run(() => host.change(change))} />
          <Problem text={problem} />
          <WebhookForm room={room} host={host} />
        </>
      )}
      {tab === "fair" && <FairPlay />}
    </Dialog>
  );
}
