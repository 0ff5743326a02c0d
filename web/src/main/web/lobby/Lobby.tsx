import { hostApi, listBots, listProfiles } from "../server/api";
import { type RoomKeys, roomLink } from "../server/keys";
import type { Room } from "../server/rooms";
import { CopyLink } from "../ui/CopyLink";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded, useRequest } from "../ui/useRequest";
import { titleOf } from "../ui/words";
import { Notices } from "./Oversight";
import { PlayerSelect } from "./PlayerSelect";
import { PreviewRequest } from "./PreviewRequest";
import { RoomLinks } from "./RoomLinks";
import { RoomModules } from "./RoomModules";

interface Props {
  room: Room;
  keys: RoomKeys;
  connected: boolean;
  onKeys(keys: RoomKeys): void;
}

/** A room before its game starts. */
export function Lobby({ room, keys, connected, onKeys }: Props) {
  const profile = useLoaded(listProfiles).value?.find((each) => each.id === room.profile);
  const bots = useLoaded(listBots).value ?? [];
  const { busy, problem, run } = useRequest();
  const { preview } = room;
  const host = keys.host ? hostApi(room.room, keys.host) : undefined;

  async function handSeat(seat: number, bot: string | undefined) {
    const token = (await host?.handSeat(seat, bot ?? null))?.token;
    const { [seat]: _revoked, ...invites } = keys.invites;
    // A host without a seat takes the next one that is handed back to a person.
    const kept = seat === room.you ? undefined : keys.seat;
    onKeys({ ...keys, seat: kept ?? token ?? undefined, invites: token ? { ...invites, [seat]: token } : invites });
  }

  const factionName = (id?: string) =>
    id ? (profile?.factions.find((each) => each.id === id)?.name ?? titleOf(id)) : "Faction dealt at the start";
  const barred = preview === "needed" || preview === "asked";
  const pace = room.pace === "timed" ? "timed responses" : "waiting for everyone";

  return (
    <Page
      title="The table is being laid"
      lead={`${profile?.name ?? titleOf(room.profile)}, ${titleOf(room.rules)} rules, ${pace}.`}
    >
      <Problem text={connected ? undefined : "Connection lost. Trying again…"} />
      <Notices notices={room.notices} />
      <section class="panel">
        <h2>In play</h2>
        <RoomModules room={room} />
      </section>
      <section class="panel">
        <h2>Seats</h2>
        {host && <p class="hint">Send each friend the link of one seat, or hand the seat to a bot.</p>}
        <ol class="bare lobby-seats">
          {room.seats.map(({ seat, faction, bot }) => {
            const person = seat === room.you ? "You" : "A friend";
            const invite = seat !== room.you && !bot && keys.invites[seat];
            return (
              <li key={seat}>
                <span class="seat-number">{seat + 1}</span>
                {host ? (
                  <PlayerSelect
                    seat={seat}
                    person={person}
                    bots={bots}
                    bot={bot}
                    onChange={(level) => run(() => handSeat(seat, level))}
                  />
                ) : (
                  <b>{bot ? `${titleOf(bot)} bot` : person}</b>
                )}
                <span class={faction ? undefined : "hint"}>{factionName(faction)}</span>
                {invite && (
                  <CopyLink label={`Link for seat ${seat + 1}`} link={roomLink(room.room, { seat: invite })} />
                )}
              </li>
            );
          })}
        </ol>
        <PreviewRequest preview={preview} ask={host?.askForPreview} />
        <Problem text={problem} />
        <div class="row">
          {host ? (
            <button type="button" class="primary" disabled={busy || barred} onClick={() => run(host.start)}>
              Start the game
            </button>
          ) : (
            <p role="status">Waiting for the host to start the game.</p>
          )}
        </div>
      </section>
      <section class="panel">
        <h2>Other links</h2>
        <RoomLinks room={room.room} keys={keys} />
      </section>
    </Page>
  );
}
