import "./lobby.css";
import { listBots, listProfiles } from "../server/api";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/useRequest";
import { MyGames } from "./MyGames";
import { NewRoomForm } from "./NewRoomForm";
import { OpenRooms } from "./OpenRooms";
import { QuickGame } from "./QuickGame";

// Bundles come and go while the server runs, and profiles and bots with them.
const REFRESH_MS = 4000;
const loadOffer = () => Promise.all([listProfiles(), listBots()]);

export function HomePage() {
  const { value, problem } = useLoaded(loadOffer, REFRESH_MS);
  const [profiles = [], bots = []] = value ?? [];
  return (
    <Page title="A table in the deep desert" lead="Play the Dune board game with friends, with bots, or with both.">
      <Problem text={problem} />
      <MyGames profiles={profiles} />
      <QuickGame profiles={profiles} bots={bots} />
      <OpenRooms profiles={profiles} />
      {value && <NewRoomForm profiles={profiles} bots={bots} />}
    </Page>
  );
}
