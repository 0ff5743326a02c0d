import { createContext } from "preact";
import type { Replay } from "../../review/useReplay";
import type { HostApi, RoomApi } from "../../server/api";
import type { View } from "../../server/game";
import type { RoomKeys } from "../../server/keys";
import type { Message, Room } from "../../server/rooms";
import { useProvided } from "../context";
import type { Reading } from "./useReading";

/** The room around a game, in the lobby and at the table. */
export interface Around {
  api: RoomApi;
  /** Only the host has one. */
  host?: HostApi;
  room: Room;
  keys: RoomKeys;
  onKeys(keys: RoomKeys): void;
  /** The game as it is now, even while a replay is shown. */
  view?: View;
  chat: Message[];
  reading: Reading;
  replay: Replay;
  connected: boolean;
}

export const AroundContext = createContext<Around | undefined>(undefined);

export const useAround = () => useProvided(AroundContext);
