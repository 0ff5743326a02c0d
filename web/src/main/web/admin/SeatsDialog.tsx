import { useState } from "preact/hooks";
import type { AdminApi } from "../server/admin";
import { listBots } from "../server/api";
import { roomLink } from "../server/keys";
import { isHeld, type Room } from "../server/rooms";
import { playerOf } from "../table/room/PlayerName";
import { CopyLink } from "../ui/CopyLink";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useRequest";
import { titleOf } from "../ui/words";
import { useFresh, usePower } from "./context";
import { useProfileOf } from "./RoomFacts";

/** The choice of a person. No bot's level has a space in it. */
const NEW_LINK = "new link";

export function SeatsDialog({ room, onClose }: { room: Room; onClose(): void }) {
  const bots = useLoaded(listBots).value ?? [];
  const found = useFresh((api) => api.rooms({ search: room.room, offset: 0 })).value;
  const { seats } = found?.find((entry) => entry.room === room.room)?.summary ?? room;
  return (
    <Dialog title={`Seats of ${room.room}`} onClose={onClose}>
      <ol class="bare stack">
        {seats.map((seat) => (
          <SeatRow key={seat.seat} room={room} chair={seat} bots={bots} />
        ))}
      </ol>
    </Dialog>
  );
}

interface Props {
  room: Room;
  chair: Room["seats"][number];
  bots: string[];
}

function SeatRow({ room, chair, bots }: Props) {
  const { seat, faction } = chair;
  const profile = useProfileOf(room);
  const [wish, setWish] = useState("");
  const [token, setToken] = useState<string | null>(null);
  const { problem, use } = usePower();

  async function hand(api: AdminApi) {
    setToken((await api.handSeat(room.room, seat, wish === NEW_LINK ? null : wish)).token);
    setWish("");
  }

  return (
    <li class="stack" data-seat={seat}>
      <div class="row spread">
        <span>
          <b>
            {seat + 1}. {faction && (profile?.factions.find(({ id }) => id === faction)?.name ?? titleOf(faction))}
          </b>{" "}
          <span class="hint">
            <bdi>{playerOf(chair, "A person")}</bdi>
          </span>
        </span>
        <select
          aria-label={`Change seat ${seat + 1}`}
          value={wish}
          onChange={(event) => setWish(event.currentTarget.value)}
        >
          <option value="">Change…</option>
          <option value={NEW_LINK}>New link</option>
          {bots.map((level) => (
            <option key={level} value={level}>
              {titleOf(level)} bot
            </option>
          ))}
        </select>
      </div>
      {wish && (
        <div class="row spread">
          <span class="hint">{isHeld(chair) ? "Its present link stops working." : "No player loses a link."}</span>
          <button type="button" class="danger" onClick={() => use(hand)}>
            {wish === NEW_LINK ? "Make a new link" : "Hand it to the bot"}
          </button>
        </div>
      )}
      {token && (
        <div role="status">
          <p class="hint">Copy it now: it is shown only once. Whoever opens it sees this seat's secrets.</p>
          <CopyLink label={`New link for seat ${seat + 1}`} link={roomLink(room.room, { seat: token })} />
        </div>
      )}
      <Problem text={problem} />
    </li>
  );
}
