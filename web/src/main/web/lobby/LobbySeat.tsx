import { roomLink } from "../server/keys";
import { type Chair, isHeld, type Profile } from "../server/rooms";
import { useAround } from "../table/room/context";
import { playerOf } from "../table/room/PlayerName";
import { handSeat, takeSeat } from "../table/room/seats";
import { CopyLink } from "../ui/CopyLink";
import { titleOf } from "../ui/words";
import { FactionSelect } from "./FactionSelect";
import { OPEN, PlayerSelect } from "./PlayerSelect";

interface Props {
  chair: Chair;
  profile?: Profile;
  bots: string[];
  run(work: () => Promise<unknown>): void;
}

export function LobbySeat({ chair, profile, bots, run }: Props) {
  const around = useAround();
  const { api, host, room, keys } = around;
  const { seat, faction, name, bot, open, ready } = chair;
  const own = seat === room.you;
  const chooser = room.deal !== "random" && (own ? api : host);
  const invite = !own && isHeld(chair) && keys.invites[seat];
  const hand = (to: string) => handSeat(around, seat, to === OPEN ? { bot: null, open: true } : { bot: to || null });

  return (
    <li data-own={own}>
      <span class="seat-number">{seat + 1}</span>
      {host ? (
        <PlayerSelect
          seat={seat}
          person={name ?? (own ? "You" : isHeld(chair) ? "A friend" : "Keep for a friend")}
          bots={bots}
          value={open ? OPEN : (bot ?? "")}
          offersOpen
          onChange={(to) => run(() => hand(to))}
        />
      ) : (
        <bdi class={open ? "hint" : undefined}>{playerOf(chair, own ? "You" : "A friend")}</bdi>
      )}
      {chooser && profile ? (
        <FactionSelect
          profile={profile}
          seats={room.seats}
          seat={seat}
          onChange={(id) => run(() => chooser.changeSeat(seat, { faction: id ?? null }))}
        />
      ) : (
        <span class={faction ? undefined : "hint"}>
          {faction ? (profile?.factions.find(({ id }) => id === faction)?.name ?? titleOf(faction)) : "Random faction"}
        </span>
      )}
      {open && room.you === undefined && (
        <button type="button" class="primary sit" onClick={() => run(() => takeSeat(around, seat))}>
          Take seat {seat + 1}
        </button>
      )}
      {isHeld(chair) && (
        <span class="ready" data-ready={!!ready}>
          <span>{ready ? "Ready" : "Not ready"}</span>
        </span>
      )}
      {invite && <CopyLink label={`Link for seat ${seat + 1}`} link={roomLink(room.room, { seat: invite })} />}
    </li>
  );
}
