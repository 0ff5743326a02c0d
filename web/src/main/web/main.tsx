import "./theme/theme.css";
import { render } from "preact";
import { AdminPage } from "./admin/AdminPage";
import { HomePage } from "./lobby/HomePage";
import { RoomPage } from "./RoomPage";

function App() {
  const room = /^\/rooms\/([\w-]+)/.exec(location.pathname)?.[1];
  if (room) return <RoomPage id={room} />;
  return location.pathname.startsWith("/admin") ? <AdminPage /> : <HomePage />;
}

// A link that differs only in its token does not load the page again by itself.
addEventListener("hashchange", () => location.reload());

const root = document.getElementById("app");
if (root) render(<App />, root);
