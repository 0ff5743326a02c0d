import { useState } from "preact/hooks";
import { Notices } from "../lobby/Oversight";
import { RoomLinks } from "../lobby/RoomLinks";
import { RoomModules } from "../lobby/RoomModules";
import type { View } from "../server/game";
import { type RoomKeys, roomLink } from "../server/keys";
import type { Room } from "../server/rooms";
import { Brand, Disclaimer } from "../ui/Brand";
import { CopyLink } from "../ui/CopyLink";
import { Dialog } from "../ui/Dialog";
import { titleOf } from "../ui/words";
import { nameIn } from "./atlas";
import { useAtlas } from "./context";

interface Props {
  room: Room;
  keys: RoomKeys;
  view: View;
  onRules(): void;
}

export function TopBar({ room, keys, view, onRules }: Props) {
  const { catalog, phases } = useAtlas();
  const [aboutOpen, setAboutOpen] = useState(false);
  return (
    <header class="top-bar">
      <Brand />
      <h1>
        {view.turn === 0 ? "Setup" : `Turn ${view.turn}`}
        {view.turn > 0 && <span class="hint"> of {catalog.lastTurn}</span>}
      </h1>
      <ol class="phase-track bare" aria-label="Phases">
        {catalog.phases.map(({ id }) => (
          <li key={id} aria-current={id === view.phase && !view.over ? "step" : undefined}>
            {nameIn(phases, id)}
          </li>
        ))}
      </ol>
      <button type="button" class="quiet" onClick={onRules}>
        Rules
      </button>
      <button type="button" class="quiet" onClick={() => setAboutOpen(true)}>
        Room
      </button>
      {aboutOpen && <AboutRoom room={room} keys={keys} onClose={() => setAboutOpen(false)} />}
    </header>
  );
}

function AboutRoom({ room, keys, onClose }: { room: Room; keys: RoomKeys; onClose(): void }) {
  const { factions } = useAtlas();
  return (
    <Dialog title="Room" onClose={onClose}>
      <p>
        <b>{room.room}</b>: {titleOf(room.profile)}, {titleOf(room.rules)} rules.
      </p>
      <RoomModules room={room} />
      {room.seats.map(({ seat, faction, bot }) => {
        const name = faction ? nameIn(factions, faction) : `Seat ${seat + 1}`;
        const invite = seat !== room.you && keys.invites[seat];
        const player = bot ? `${titleOf(bot)} bot` : seat === room.you ? "You" : "A friend";
        return (
          <div key={seat}>
            {name} <span class="hint">{player}</span>
            {invite && <CopyLink label={`Link for ${name}`} link={roomLink(room.room, { seat: invite })} />}
          </div>
        );
      })}
      <Notices notices={room.notices} />
      <RoomLinks room={room.room} keys={keys} />
      <Disclaimer />
    </Dialog>
  );
}
