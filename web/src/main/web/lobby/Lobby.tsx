import "./lobby.css";
import { useEffect } from "preact/hooks";
import { listBots, listProfiles } from "../server/api";
import { preference } from "../server/preferences";
import { isHeld, type Room } from "../server/rooms";
import { Alerts } from "../table/room/Alerts";
import { Connection } from "../table/room/Connection";
import { useAround } from "../table/room/context";
import { NameField } from "../table/room/NameField";
import { WebhookForm } from "../table/room/WebhookForm";
import { Chat } from "../table/talk/Chat";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded, useRequest } from "../ui/useRequest";
import { counted, titleOf } from "../ui/words";
import { LobbySeat } from "./LobbySeat";
import { Notices } from "./Oversight";
import { PreviewRequest } from "./PreviewRequest";
import { RoomLinks } from "./RoomLinks";
import { RoomModules } from "./RoomModules";
import { RoomSettings } from "./Settings";
import { termsOf } from "./words";

/** A room before its game starts. */
export function Lobby() {
  const { api, host, room, keys } = useAround();
  const profile = useLoaded(listProfiles).value?.find((each) => each.id === room.profile);
  const bots = useLoaded(listBots).value ?? [];
  const seating = useRequest();
  const starting = useRequest();
  const setting = useRequest();
  const own = room.seats.find(({ seat }) => seat === room.you);
  const barred = room.preview === "needed" || room.preview === "asked";
  const rename = (name: string) => own && seating.run(() => api.changeSeat(own.seat, { name }));

  useEffect(() => {
    if (own && !own.name && preference("name")) void rename(preference("name"));
  }, [own?.seat]);

  return (
    <Page title="The table is being laid" lead={`${profile?.name ?? titleOf(room.profile)}, ${termsOf(room)}.`}>
      <Connection />
      <Notices notices={room.notices} />
      <section class="panel">
        <h2>Seats</h2>
        <div class="arrival">
          {(own || room.seats.some(({ open }) => open)) && <NameField current={own?.name} onDone={rename} />}
          <RoomLinks room={room} />
        </div>
        <ol class="bare lobby-seats">
          {room.seats.map((chair) => (
            <LobbySeat key={chair.seat} chair={chair} profile={profile} bots={bots} run={seating.run} />
          ))}
        </ol>
        <PreviewRequest preview={room.preview} ask={host?.askForPreview} />
        <Problem text={seating.problem ?? starting.problem} />
        <div class="row">
          {host && (
            <button
              type="button"
              class="primary"
              disabled={starting.busy || barred}
              onClick={() => starting.run(host.start)}
            >
              Start the game
            </button>
          )}
          {own && (
            <button
              type="button"
              class={host || own.ready ? undefined : "primary"}
              aria-pressed={!!own.ready}
              onClick={() => seating.run(() => api.changeSeat(own.seat, { ready: !own.ready }))}
            >
              I am ready
            </button>
          )}
          <p class="hint" role="status">
            {host ? readiness(room) : "Waiting for the host to start the game."}
          </p>
        </div>
      </section>
      <section class="panel lobby-chat">
        <h2>Chat</h2>
        <Chat />
      </section>
      <section class="panel">
        <h2>In play</h2>
        <RoomModules room={room} />
        {host && <RoomSettings settings={room} onChange={(change) => setting.run(() => host.change(change))} />}
        <Problem text={setting.problem} />
        {host && <WebhookForm room={room} host={host} />}
      </section>
      {(own || host) && (
        <section class="panel">
          <h2>For you</h2>
          <RoomLinks room={room} keys={keys} />
          <Alerts />
        </section>
      )}
    </Page>
  );
}

function readiness({ seats, you }: Room): string {
  const unready = seats.filter((chair) => chair.seat !== you && isHeld(chair) && !chair.ready).length;

  const remarks = [
    unready > 0 && `${counted(unready, "player")} not ready.`,
    seats.some(({ open }) => open) && "A bot plays each open seat until somebody takes it.",
  ];
  return remarks.filter(Boolean).join(" ") || "Everyone else is ready.";
}
