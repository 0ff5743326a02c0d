import { useState } from "preact/hooks";
import type { View } from "../server/game";
import { Brand } from "../ui/Brand";
import { nameIn } from "./atlas";
import { useAtlas } from "./context";
import { Tool } from "./room/controls";
import { RoomDialog } from "./room/RoomDialog";
import { UndoButton } from "./room/Undo";
import { Talk } from "./talk/Talk";

export function TopBar({ view, onRules }: { view: View; onRules(): void }) {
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
      <UndoButton />
      <Talk />
      <Tool icon="rules" onClick={onRules}>
        Rules
      </Tool>
      <Tool icon="room" onClick={() => setAboutOpen(true)}>
        Room
      </Tool>
      {aboutOpen && <RoomDialog onClose={() => setAboutOpen(false)} />}
    </header>
  );
}
