import "./lobby.css";
import { listBots, listProfiles } from "../server/api";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useRequest";
import { KnownRooms } from "./KnownRooms";
import { NewRoomForm } from "./NewRoomForm";

// Bundles come and go while the server runs, and profiles and bots with them.
const REFRESH_MS = 4000;
const loadOffer = () => Promise.all([listProfiles(), listBots()]);

export function HomePage() {
  const { value, problem } = useLoaded(loadOffer, REFRESH_MS);
  return (
    <Page title="A table in the deep desert" lead="Play the Dune board game with friends, with bots, or with both.">
      <Problem text={problem} />
      {value && <NewRoomForm profiles={value[0]} bots={value[1]} />}
      <KnownRooms />
    </Page>
  );
}
